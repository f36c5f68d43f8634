//! A good order of many stops: local search, kicked out of each local optimum again and again.

use super::Distances;
use crate::base::job::Meter;
use crate::base::rng::{Purpose, Rng};

/// A count and not a time, so that the answer is the same on every machine.
const KICKS: usize = 15_000;
const NEIGHBOURS: usize = 10;
const MAX_MOVED: usize = 3;
const MAX_KICKED: usize = 40;

/// The order, from stop 0, and its steps. Needs at least four stops.
pub(super) async fn good_order(distances: &Distances, meter: &Meter) -> (Vec<usize>, u32) {
    let mut rng = Rng::new(Purpose::Tour, &[]);
    let mut tour = Tour::new(distances, meter).await;
    tour.improve(meter).await;
    let (mut best, mut kept) =
        ((tour.order.clone(), tour.steps()), (tour.order.clone(), tour.steps()));
    for _ in 0..KICKS {
        tour.kick(&mut rng);
        tour.improve(meter).await;
        let steps = tour.steps();
        if steps < best.1 {
            best = (tour.order.clone(), steps);
        }
        // Mazes are full of ties and near ties, so drifting a little finds more than insisting.
        if steps <= kept.1.max(best.1 + best.1 / distances.len() as u32) {
            kept.0.copy_from_slice(&tour.order);
            kept.1 = steps;
        } else {
            tour.order.copy_from_slice(&kept.0);
            tour.note_places(0, distances.len() - 1);
        }
    }
    best
}

struct Tour<'a> {
    distances: &'a Distances,
    neighbours: Vec<Vec<usize>>,
    order: Vec<usize>,
    /// Each stop's place in the order.
    places: Vec<usize>,
    /// Stops whose surroundings have changed since they were last looked at.
    unsettled: Vec<usize>,
}

impl<'a> Tour<'a> {
    async fn new(distances: &'a Distances, meter: &Meter) -> Self {
        let stops: Vec<usize> = (0..distances.len()).collect();
        let nearest = |&stop: &usize| {
            let mut others: Vec<usize> =
                (0..distances.len()).filter(|&other| other != stop).collect();
            others.sort_by_key(|&other| distances[stop][other]);
            others[..NEIGHBOURS.min(others.len())].to_vec()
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
        tour.note_places(0, distances.len() - 1);
        tour
    }

    fn steps(&self) -> u32 {
        self.order.windows(2).map(|leg| self.distances[leg[0]][leg[1]]).sum()
    }

    /// The walk between two places in the order. The tour may end anywhere, so past its end is 0.
    #[inline(always)]
    fn leg(&self, a: usize, b: usize) -> i64 {
        if a.max(b) < self.order.len() {
            self.distances[self.order[a]][self.order[b]].into()
        } else {
            0
        }
    }

    fn note_places(&mut self, first: usize, last: usize) {
        for place in first..=last {
            self.places[self.order[place]] = place;
        }
    }

    fn reverse(&mut self, first: usize, last: usize) {
        self.order[first..=last].reverse();
        self.note_places(first, last);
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

    fn kick(&mut self, rng: &mut Rng) {
        let end = self.order.len();
        let first = 1 + rng.below(end - 2);
        let middle = first + 1 + rng.below(MAX_KICKED.min(end - first - 1));
        // Where the tour ends matters most and changes hardest, so some kicks reach the end.
        let last = if rng.chance(1, 8) {
            end - 1
        } else {
            middle + rng.below(MAX_KICKED.min(end - middle))
        };
        self.exchange(first, middle, last);
    }

    async fn improve(&mut self, meter: &Meter) {
        while let Some(stop) = self.unsettled.pop() {
            meter.spend(100 + self.order.len() / 4).await;
            for rank in 0..self.neighbours[stop].len() {
                let (place, near) = (self.places[stop], self.places[self.neighbours[stop][rank]]);
                let longest_leg =
                    self.leg(place, place + 1).max(self.leg(place.saturating_sub(1), place));
                let could_gain = self.leg(place, near) <= longest_leg;
                if !could_gain || self.try_reversing(place, near) || self.try_moving(place, near) {
                    break;
                }
            }
        }
    }

    /// 2-opt: makes two places adjacent by reversing what lies between, if that is shorter.
    fn try_reversing(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (a.min(b), a.max(b));
        let is_shorter = |&(first, last): &(usize, usize)| {
            0 < first
                && first < last
                && self.leg(first - 1, last) + self.leg(first, last + 1)
                    < self.leg(first - 1, first) + self.leg(last, last + 1)
        };
        let Some((first, last)) = [(a + 1, b), (a, b - 1)].into_iter().find(is_shorter) else {
            return false;
        };
        self.reverse(first, last);
        true
    }

    /// Or-opt: moves a short stretch that begins at `first` beside `near`, if that is shorter.
    fn try_moving(&mut self, first: usize, near: usize) -> bool {
        for last in (first..self.order.len()).take(if first == 0 { 0 } else { MAX_MOVED }) {
            let freed = self.leg(first - 1, first) + self.leg(last, last + 1)
                - self.leg(first - 1, last + 1);
            for (after, is_reversed) in [(near, false), (near.saturating_sub(1), true)] {
                let (head, tail) = if is_reversed { (last, first) } else { (first, last) };
                let added =
                    self.leg(after, head) + self.leg(tail, after + 1) - self.leg(after, after + 1);
                if added >= freed || (first - 1..=last).contains(&after) {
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
