mod files;
mod folder;
mod pack;
mod ranges;

use std::hash::BuildHasher;
use std::num::NonZeroU64;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use turnwise::{Format, Generator, Kind, PipeRule, Reasoning, Shape};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::flags::writable_format_parser;
use crate::input::Input;
use crate::origin::file_name;
use crate::output::Printer;
use crate::spool::Spool;
use files::{Earlier, FilePlan};
use pack::Pack;
use ranges::{Pars, Sizes};

/// Make solvable puzzles, with an exact par if asked
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise generate pipes --size 4x4..8x8 --unique --par 10..50 --cases 9 --out-dir levels
  turnwise generate --like lights-out --par 7
  turnwise generate gears --tricky --cases 12 --to zoj3814 --out-dir tests --files 20")]
pub struct Generate {
    /// The kind of puzzle; or else --like makes new starts for the tiles and rules of a puzzle
    #[arg(value_parser = kind_parser())]
    kind: Option<Kind>,

    /// Rows and columns of tiles; a range A..B gives boards that grow; a sudoku's tiles are its boxes
    #[arg(long, value_name = "RxC", value_parser = ranges::sizes)]
    size: Option<Sizes>,

    /// The shape of the tiles: square or hex, and for pipes also octagonal, triangular, cube, elongated-triangular,
    /// trihexagonal, rhombitrihexagonal or snub-square
    #[arg(long, value_name = "SHAPE")]
    shape: Option<Shape>,

    /// Join opposite edges (pipes and dials)
    #[arg(long)]
    wrap: bool,

    /// The exact, proven par; a range A..B gives a pack of rising par, and max the hardest start
    #[arg(long, value_name = "N", value_parser = ranges::pars)]
    par: Option<Pars>,

    /// The rule for pipes: tree, connected or closed [default: tree]
    #[arg(long, value_name = "RULE", value_parser = rule)]
    rule: Option<PipeRule>,

    /// What it takes to settle every tile of pipes: edges, connectivity or search; implies --unique
    #[arg(long, value_name = "KIND")]
    reasoning: Option<Reasoning>,

    /// Only puzzles with one solution (pipes and sudoku)
    #[arg(long)]
    unique: bool,

    /// Mix in the cases that break wrong programs (sudoku and gears)
    #[arg(long)]
    tricky: bool,

    /// How many cases; with --files, how many in each [default: 1, or one for each par or size]
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroU64>,

    /// The same seed gives the same puzzles [default: a random one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The format to write [default: toml, or json for several cases in one place]
    #[arg(long, value_name = "FORMAT", value_parser = writable_format_parser(), ignore_case = true)]
    to: Option<Format>,

    /// Write numbered files here; for a contest format, .in and .ans pairs
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,

    /// How many files [default: one, or one for each case where a file holds only one]
    #[arg(long, value_name = "N", requires = "out_dir")]
    files: Option<NonZeroU64>,

    /// Number the files on from the last one in the folder
    #[arg(long, requires = "out_dir")]
    append: bool,
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name())).try_map(|name| name.parse())
}

/// A path is among them so that the generator can say how to get one.
fn rule(name: &str) -> Result<PipeRule, &'static str> {
    let rules =
        [PipeRule::Tree, PipeRule::Connected, PipeRule::Closed, PipeRule::Path, PipeRule::Sealed];
    rules
        .into_iter()
        .find(|rule| rule.name().eq_ignore_ascii_case(name))
        .ok_or("expected tree, connected or closed")
}

impl Generate {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let plan = self.plan(context.flags.json, self.earlier_files()?);
        let header = plan.header()?;
        let seed = self.seed.unwrap_or_else(random_seed);
        let mut pack =
            Pack::new(self.generator(context, &plan)?, seed, plan.format, context.solver());
        pack.go_on_from(&plan.earlier);
        if matches!(self.par, Some(Pars::Max)) {
            pack.want_hardest();
        }
        context.progress.set_total(plan.files.saturating_mul(plan.cases_in_each));
        if self.seed.is_none() {
            context.note(&format!("using --seed {seed}"));
        }
        match &self.out_dir {
            Some(folder) => {
                context.outlast_reader();
                folder::fill(context, folder, &plan, &mut pack)?;
            }
            None => print(context, &header, plan.cases_in_each, &mut pack)?,
        }
        if pack.repeats > 0 {
            context.note(&format!(
                "note: few such puzzles were found, and {} repeat an earlier one",
                pack.repeats
            ));
        }
        Ok(if pack.has_fallen_short { Exit::Limited } else { Exit::Proven })
    }

    fn earlier_files(&self) -> Result<Earlier, Failure> {
        let Some(folder) = self.out_dir.as_ref().filter(|_| self.append) else {
            return Ok(Earlier::default());
        };
        Earlier::in_folder(folder).map_err(|error| {
            Failure::bad_input(format!("cannot read the folder {}: {error}", file_name(folder)))
        })
    }

    fn plan(&self, is_json: bool, earlier: Earlier) -> FilePlan {
        let steps = self.par.as_ref().map_or(1, Pars::count).max(self.size.map_or(1, Sizes::count));
        let (files, cases) = (self.files.map(u64::from), self.cases.map(u64::from));
        let cases = cases.unwrap_or(if files.is_some() { 1 } else { steps });
        let is_one_to_a_file = cases == 1 || self.out_dir.is_some() && files.is_none();
        let is_toml = is_one_to_a_file && (self.out_dir.is_some() || !is_json);
        let format = self.to.unwrap_or(if is_toml { Format::Toml } else { Format::Json });
        match files {
            None if self.out_dir.is_some() && !format.holds_many() => {
                FilePlan { format, files: cases, cases_in_each: 1, earlier }
            }
            _ => FilePlan { format, files: files.unwrap_or(1), cases_in_each: cases, earlier },
        }
    }

    fn generator(&self, context: &Context, plan: &FilePlan) -> Result<Generator, Failure> {
        if self.tricky && matches!(self.par, Some(Pars::Max)) {
            return Err(Failure::bad_input(
                "tricky cases cannot all be the hardest: leave out --tricky or --par max",
            ));
        }
        let overrides = context.flags.overrides();
        let mut generator = match (self.kind, &context.flags.like) {
            (Some(_), Some(_)) => {
                return Err(Failure::bad_input("name a kind or give --like, not both"));
            }
            (Some(_), _) if context.flags.case.is_some() => {
                return Err(Failure::bad_input(
                    "--case picks a puzzle for --like; to make several, write --cases",
                ));
            }
            (Some(kind), _) if overrides.is_empty() => Generator::new(kind),
            (Some(kind), _) => {
                Generator::new(kind).adapted(move |board| overrides.apply_to_model(board))
            }
            (_, Some(path)) => {
                let model = Input::of_model(context, path)?.one_puzzle()?;
                Generator::like(overrides.apply_to_model(&model).map_err(Failure::bad_input)?)
            }
            (None, None) => return Err(Failure::bad_input("name a kind, or give --like FILE")),
        };
        generator = generator.cases(plan.files.saturating_mul(plan.cases_in_each));
        if let Some(Sizes { first, last }) = self.size {
            generator = generator.size(first.0, first.1).growing_to(last.0, last.1);
        }
        if let Some(reasoning) = self.reasoning {
            generator = generator.reasoning(reasoning);
        }
        if let Some(rule) = self.rule {
            generator = generator.rule(rule);
        }
        if let Some(turns) = context.flags.turns.or(self.kind.and(plan.format.implied_turns())) {
            generator = generator.turns(turns);
        }
        if let Some(Pars::Exactly(par)) = &self.par {
            generator = generator.par(par.clone());
        }
        if let Some(shape) = self.shape {
            generator = generator.shape(shape);
        }
        if self.wrap {
            generator = generator.wrap();
        }
        if plan.format == Format::Zoj3814 {
            generator = generator.noise();
        }
        if self.unique {
            generator = generator.unique();
        }
        Ok(if self.tricky { generator.tricky() } else { generator })
    }
}

fn print(context: &Context, header: &str, cases: u64, pack: &mut Pack) -> Result<(), Failure> {
    if header.is_empty() {
        return (0..cases).try_for_each(|_| context.print(pack.next_case(context)?.0));
    }
    // A count that is already out would be wrong if a later case failed.
    let mut spool = Spool::new();
    spool.add(header)?;
    for _ in 0..cases {
        spool.add(pack.next_case(context)?.0)?;
    }
    let mut text = spool.rewound()?;
    let copy = |printer: &mut Printer| std::io::copy(&mut text, printer).map(drop);
    context.print_with(|printer| printer.answer(None, copy))
}

fn random_seed() -> u64 {
    std::hash::RandomState::new().hash_one(()) % 1_000_000_000
}
