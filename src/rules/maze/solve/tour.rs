//! Finds a good order of many stops, by iterated local search.
//!
//! Small changes (2-opt and Or-opt) shorten the tour until none helps. Then a *kick* exchanges two
//! random stretches of it, and the local search runs again. Distances must be the same both ways.

use super::Distances;
use crate::base::job::Meter;
use crate::base::rng::{Purpose, Rng};

/// How many kicks are tried. It is a count and not a time, so every machine finds the same answer.
const KICKS: usize = 15_000;
/// The local search tries to put a stop only beside this many of its nearest stops.
const NEIGHBOURS_PER_STOP: usize = 10;
/// The longest stretch that Or-opt moves.
const MAX_MOVED_STOPS: usize = 3;
/// The longest stretch that an ordinary kick moves.
const MAX_KICKED_STOPS: usize = 40;

/// Returns a short order of the stops, from stop 0, and its length in steps. There must be at least
/// four stops.
pub(super) async fn good_order(distances: &Distances, meter: &Meter) -> (Vec<usize>, u32) {
    let mut rng = Rng::new(Purpose::Tour, &[]);
    let mut tour = Tour::new(distances, meter).await;
    tour.improve(meter).await;
    let mut best_order = tour.order.clone();
    let mut best_steps = tour.steps();
    // The accepted tour is the one that the next kick starts from.
    let mut accepted_order = best_order.clone();
    let mut accepted_steps = best_steps;
    for _ in 0..KICKS {
        tour.kick(&mut rng);
        tour.improve(meter).await;
        let steps = tour.steps();
        if steps < best_steps {
            best_order = tour.order.clone();
            best_steps = steps;
        }
        // Mazes are full of ties and near ties, so accepting a tour that is up to one average leg
        // longer than the best finds more than accepting only improvements.
        let average_leg = best_steps / distances.len() as u32;
        if steps <= accepted_steps.max(best_steps + average_leg) {
            accepted_order.copy_from_slice(&tour.order);
            accepted_steps = steps;
        } else {
            tour.order.copy_from_slice(&accepted_order);
            tour.update_places(0, distances.len() - 1);
        }
    }
    (best_order, best_steps)
}

/// An order of stops that is being improved. A *place* is an index into `order`, and place 0 always
/// holds stop 0.
struct Tour<'a> {
    distances: &'a Distances,
    /// For each stop, the stops that are nearest to it, nearest first.
    neighbours: Vec<Vec<usize>>,
    order: Vec<usize>,
    /// Each stop's place in the order.
    places: Vec<usize>,
    /// Stops whose surroundings have changed since they were last looked at.
    unsettled: Vec<usize>,
}

impl<'a> Tour<'a> {
    /// Begins with the greedy order, which always goes on to the nearest stop.
    async fn new(distances: &'a Distances, meter: &Meter) -> Self {
        let stops: Vec<usize> = (0..distances.len()).collect();
        let nearest = |&stop: &usize| {
            let mut others: Vec<usize> =
                (0..distances.len()).filter(|&other| other != stop).collect();
            others.sort_by_key(|&other| distances[stop][other]);
            others[..NEIGHBOURS_PER_STOP.min(others.len())].to_vec()
        };
        let mut order = stops.clone();
        for place in 1..order.len() {
            let legs = &distances[order[place - 1]];
            let next = (place..order.len()).min_by_key(|&later| legs[order[later]]);
            order.swap(place, next.unwrap_or(place));
        }
        let mut neighbours = Vec::new();
        for stop in &stops {
            neighbours.push(nearest(stop));
            meter.spend(10 * stops.len()).await;
        }
        let mut tour =
            Self { distances, neighbours, order, places: stops.clone(), unsettled: stops };
        tour.update_places(0, distances.len() - 1);
        tour
    }

    fn steps(&self) -> u32 {
        self.order.windows(2).map(|leg| self.distances[leg[0]][leg[1]]).sum()
    }

    /// The distance between the stops at two places. The tour may end anywhere, so the distance to
    /// a place past its end is 0.
    #[inline(always)]
    fn leg(&self, a: usize, b: usize) -> i64 {
        if a.max(b) < self.order.len() {
            self.distances[self.order[a]][self.order[b]].into()
        } else {
            0
        }
    }

    /// Brings `places` up to date after `order[first..=last]` has changed.
    fn update_places(&mut self, first: usize, last: usize) {
        for place in first..=last {
            self.places[self.order[place]] = place;
        }
    }

    /// Reverses the stretch `first..=last`, and marks the stops around both its ends as unsettled.
    fn reverse(&mut self, first: usize, last: usize) {
        self.order[first..=last].reverse();
        self.update_places(first, last);
        let ends = [first - 1, first, last, last + 1];
        for &stop in ends.iter().filter_map(|&place| self.order.get(place)) {
            if !self.unsettled.contains(&stop) {
                self.unsettled.push(stop);
            }
        }
    }

    /// Exchanges the stretches `first..middle` and `middle..=last`.
    fn exchange(&mut self, first: usize, middle: usize, last: usize) {
        self.reverse(first, middle - 1);
        self.reverse(middle, last);
        self.reverse(first, last);
    }

    /// Exchanges two adjacent random stretches, to get out of a local optimum.
    fn kick(&mut self, rng: &mut Rng) {
        let end = self.order.len();
        let first = 1 + rng.below(end - 2);
        let middle = first + 1 + rng.below(MAX_KICKED_STOPS.min(end - first - 1));
        // Where the tour ends matters most and changes hardest, so some kicks reach the end.
        let last = if rng.chance(1, 8) {
            end - 1
        } else {
            middle + rng.below(MAX_KICKED_STOPS.min(end - middle))
        };
        self.exchange(first, middle, last);
    }

    /// Shortens the tour around each unsettled stop, until none is left.
    async fn improve(&mut self, meter: &Meter) {
        while let Some(stop) = self.unsettled.pop() {
            meter.spend(100 + self.order.len() / 4).await;
            for rank in 0..self.neighbours[stop].len() {
                let place = self.places[stop];
                let near = self.places[self.neighbours[stop][rank]];
                let longest_leg =
                    self.leg(place, place + 1).max(self.leg(place.saturating_sub(1), place));
                // Joining a neighbour that is farther than both present legs is unlikely to help,
                // and the remaining neighbours are farther still.
                let could_gain = self.leg(place, near) <= longest_leg;
                if !could_gain || self.try_reversing(place, near) || self.try_moving(place, near) {
                    break;
                }
            }
        }
    }

    /// Tries a 2-opt move, which makes two places adjacent by reversing the stretch between them.
    /// Returns whether that was shorter, and so was done.
    fn try_reversing(&mut self, a: usize, b: usize) -> bool {
        let earlier = a.min(b);
        let later = a.max(b);
        let is_shorter = |&(first, last): &(usize, usize)| {
            0 < first
                && first < last
                && self.leg(first - 1, last) + self.leg(first, last + 1)
                    < self.leg(first - 1, first) + self.leg(last, last + 1)
        };
        let stretches = [(earlier + 1, later), (earlier, later - 1)];
        let Some((first, last)) = stretches.into_iter().find(is_shorter) else {
            return false;
        };
        self.reverse(first, last);
        true
    }

    /// Tries an Or-opt move, which puts a short stretch that begins at `first` just after `near`,
    /// or reversed just before it. Returns whether that was shorter, and so was done.
    fn try_moving(&mut self, first: usize, near: usize) -> bool {
        if first == 0 {
            return false;
        }
        for last in (first..self.order.len()).take(MAX_MOVED_STOPS) {
            let saved = self.leg(first - 1, first) + self.leg(last, last + 1)
                - self.leg(first - 1, last + 1);
            for (after, is_reversed) in [(near, false), (near.saturating_sub(1), true)] {
                let (head, tail) = if is_reversed { (last, first) } else { (first, last) };
                let added =
                    self.leg(after, head) + self.leg(tail, after + 1) - self.leg(after, after + 1);
                if added >= saved || (first - 1..=last).contains(&after) {
                    continue;
                }
                if is_reversed {
                    self.reverse(first, last);
                }
                if after < first {
                    self.exchange(after + 1, first, last);
                } else {
                    self.exchange(first, last + 1, after);
                }
                return true;
            }
        }
        false
    }
}
