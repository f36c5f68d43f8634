//! Calendar days, which name the daily puzzles. Only the host reads the clock.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

const YEARS: RangeInclusive<u32> = 1900..=2999;

/// A day of the Gregorian calendar. In JSON and on the command line it is written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date {
    pub(crate) year: u32,
    pub(crate) month: u32,
    pub(crate) day: u32,
}

impl Date {
    pub(crate) const FIRST: Self = Self { year: *YEARS.start(), month: 1, day: 1 };

    /// Returns `None` if there is no such day, or if its year is outside [`YEARS`].
    pub(crate) fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let date = Self { year, month, day };
        let is_real = (1..=12).contains(&month) && (1..=date.days_in_month()).contains(&day);
        (YEARS.contains(&year) && is_real).then_some(date)
    }

    pub(crate) fn days_in_month(self) -> u32 {
        match self.month {
            2 => 28 + u32::from(is_leap_year(self.year)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// The number of days since 1 January 1900. It seeds the dailies, so it must never change.
    pub(crate) fn number(self) -> u32 {
        let days_before =
            |year: u32| (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
        let months: u32 = (1..self.month).map(|month| Self { month, ..self }.days_in_month()).sum();
        days_before(self.year) - days_before(Self::FIRST.year) + months + self.day - 1
    }

    /// The inverse of [`Self::number`]. Returns `None` for a day after the last of [`YEARS`].
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        // No year has more than 366 days, so the day cannot lie in an earlier year than this.
        let earliest_year = Self::FIRST.year + number / 366;
        for year in earliest_year..=*YEARS.end() {
            for month in 1..=12 {
                let first = Self { year, month, day: 1 };
                if number < first.number() + first.days_in_month() {
                    return Some(Self { day: number - first.number() + 1, ..first });
                }
            }
        }
        None
    }

    pub(crate) fn plus(self, days: i32) -> Option<Self> {
        Self::from_number(self.number().checked_add_signed(days)?)
    }

    /// The day of the week, from 0 for Monday. 1 January 1900 was a Monday.
    pub(crate) fn weekday(self) -> u32 {
        self.number() % 7
    }
}

fn is_leap_year(year: u32) -> bool {
    year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts: Option<Vec<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
        let date = match parts.as_deref() {
            Some(&[year, month, day]) => Self::new(year, month, day),
            _ => None,
        };
        date.ok_or_else(|| {
            format!("not a date like 2026-12-25, from {} to {}", YEARS.start(), YEARS.end())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_weekdays_and_leap_years() {
        let date = |text: &str| text.parse::<Date>();
        assert_eq!(date("2026-12-25").unwrap().weekday(), 4);
        assert_eq!(date("2028-02-28").unwrap().plus(1), date("2028-02-29").ok());
        assert_eq!(date("2100-02-28").unwrap().plus(1), date("2100-03-01").ok());
        for wrong in ["2026-02-29", "2026-13-01", "25-12-2026", "2026-12", "", "3000-01-01"] {
            assert!(date(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn numbers_come_back_as_the_same_day() {
        for number in (0..400_000).step_by(97) {
            assert_eq!(Date::from_number(number).map(Date::number), Some(number));
        }
        assert_eq!(Date::from_number(u32::MAX), None);
    }
}
