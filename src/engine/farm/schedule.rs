//! The best solution of a programme: the fewest days, then the fewest hours, then the least spent.

use super::SECONDS_PER_HOUR;
use super::linear::{Row, Unsolved, cost_of, minimise_in_turn};
use super::network::Network;
use super::programme::{Programme, Stage, Work};
use super::search::{Branch, Found, Search, first_obstacle};

/// What an optimum may give up so that the next aim has room to be solved. The next is tried where the
/// solver's rounding leaves none.
pub const LEEWAYS: [f64; 2] = [1e-9, 1e-6];

#[derive(Clone, Debug)]
pub struct Schedule {
    /// For each stage, the days until it ends.
    pub deadlines: Vec<f64>,
    /// Of all the stages together.
    pub days: f64,
    pub hours: f64,
    pub work: Work,
    /// By column.
    pub values: Vec<f64>,
    /// The tools and loops that it settled on.
    pub branch: Branch,
    /// False if a better choice among those may exist.
    pub is_proven: bool,
}

/// For all the network's goals at once.
pub fn quickest(network: &Network) -> Result<Found, Unsolved> {
    let programme = Programme::new(network);
    Search::new(network, &programme.rows, &programme.day_costs()).cheapest(&Branch::as_billed(network))
}

impl Schedule {
    /// For all the network's goals at once, within the days of their quickest plan.
    pub fn of(network: &Network, quickest: &Found) -> Result<Self, Unsolved> {
        let schedule = Self::within(&Programme::new(network), &[quickest.cost], &quickest.branch);
        let schedule = schedule.map_err(|_| Unsolved::Unsound)?;
        Ok(Self { is_proven: schedule.is_proven && quickest.is_proven, ..schedule })
    }

    /// For all the network's goals at once, with no thought for the hours or for what is spent.
    pub fn as_found(network: &Network, quickest: &Found) -> Self {
        let (programme, values) = (Programme::new(network), quickest.values.clone());
        Self {
            is_proven: quickest.is_proven,
            ..Self::new(&programme, vec![quickest.cost], values, quickest.branch.clone())
        }
    }

    /// Each stage ends as soon as it can without delaying one before it.
    pub fn in_order(network: &Network, stages: &[Stage]) -> Result<Self, Unsolved> {
        let mut whole = Programme::empty(network);
        stages.iter().for_each(|stage| whole.add_stage(stage));
        if let Some(schedule) = Self::without_search(&whole) {
            return Ok(schedule);
        }
        let (mut programme, mut deadlines) = (Programme::empty(network), Vec::new());
        let (mut branch, mut is_proven) = (Branch::default(), true);
        for stage in stages {
            programme.add_stage(stage);
            let found = cheapest_within(&programme, &deadlines, &programme.day_costs(), &branch)?.0;
            deadlines.push(deadlines.last().map_or(found.cost, |before: &f64| before.max(found.cost)));
            (branch, is_proven) = (found.branch, is_proven && found.is_proven);
        }
        let schedule = Self::within(&whole, &deadlines, &branch).map_err(|_| Unsolved::Unsound)?;
        Ok(Self { is_proven: is_proven && schedule.is_proven, ..schedule })
    }

    /// Nothing unless the best solution happens to be one whose recipes can start.
    fn without_search(programme: &Programme) -> Option<Self> {
        let mut aims: Vec<Vec<f64>> = (0..programme.stages).map(|stage| programme.days_until(stage)).collect();
        aims.extend([programme.seconds(), programme.fees()]);
        let ((rows, columns), own_columns) = (programme.with_carries(), aims[0].len());
        aims.iter_mut().for_each(|costs| costs.resize(columns, 0.0));
        let (mut values, mut leasts) = minimise_in_turn(&rows, &aims, LEEWAYS[0])?;
        values.truncate(own_columns);
        leasts.truncate(programme.stages);
        first_obstacle(programme.network, &values)
            .is_none()
            .then(|| Self::new(programme, leasts, values, Branch::default()))
    }

    /// The fewest hours that meet the deadlines, and among those the least spent.
    fn within(programme: &Programme, deadlines: &[f64], likely: &Branch) -> Result<Self, Unsolved> {
        let (seconds, fees) = (programme.seconds(), programme.fees());
        let (lightest, mut rows) = cheapest_within(programme, deadlines, &seconds, likely)?;
        let is_proven = lightest.is_proven;
        rows.push(at_most(&seconds, lightest.cost * (1.0 + LEEWAYS[0])));
        let Found { values, branch, .. } =
            Search::new(programme.network, &rows, &fees).cheapest(&lightest.branch).unwrap_or(lightest);
        Ok(Self { is_proven, ..Self::new(programme, deadlines.to_vec(), values, branch) })
    }

    fn new(programme: &Programme, deadlines: Vec<f64>, values: Vec<f64>, branch: Branch) -> Self {
        let network = programme.network;
        let seconds = cost_of(&values, &programme.seconds());
        let values = without_traces(values, &branch.rows(network, &programme.rows));
        let (work, days) = (Work::of(network, &values, 0..=programme.stages - 1), deadlines[deadlines.len() - 1]);
        Self { deadlines, days, hours: seconds / SECONDS_PER_HOUR, work, values, branch, is_proven: true }
    }

    /// The runs of a quick plan of one stage in which they are all whole, and its branch.
    pub fn whole_runs(&self, network: &Network) -> Option<(Vec<f64>, Branch)> {
        let programme = Programme::new(network);
        let costs = programme.day_costs();
        let found = Search::new(network, &programme.rows, &costs).with_whole_runs().cheapest(&self.branch).ok()?;
        Some((Work::of(network, &found.values, 0..=0).runs, found.branch))
    }
}

/// With the rows that it meets.
fn cheapest_within(
    programme: &Programme,
    deadlines: &[f64],
    costs: &[f64],
    likely: &Branch,
) -> Result<(Found, Vec<Row>), Unsolved> {
    let with_leeway = |leeway: f64| {
        let mut rows = programme.rows.clone();
        rows.extend(
            deadlines
                .iter()
                .enumerate()
                .map(|(stage, days)| at_most(&programme.days_until(stage), days * (1.0 + leeway))),
        );
        let found = Search::new(programme.network, &rows, costs).cheapest(likely)?;
        Ok((found, rows))
    };
    with_leeway(LEEWAYS[0]).or_else(|_: Unsolved| with_leeway(LEEWAYS[1]))
}

fn at_most(costs: &[f64], most: f64) -> Row {
    let terms = costs.iter().enumerate().filter(|(_, cost)| **cost > 0.0);
    Row { terms: terms.map(|(column, cost)| (column, -cost)).collect(), least: -most }
}

/// The leeway lets in slivers of tries and steps, which the plan holds without.
fn without_traces(mut values: Vec<f64>, rows: &[Row]) -> Vec<f64> {
    let mut rows_of = vec![Vec::new(); values.len()];
    for row in rows {
        row.terms.iter().for_each(|(column, _)| rows_of[*column].push(row));
    }
    for (column, rows) in rows_of.iter().enumerate() {
        let value = std::mem::replace(&mut values[column], 0.0);
        if value > 0.0 && !rows.iter().all(|row| row.holds(&values)) {
            values[column] = value;
        }
    }
    values
}
