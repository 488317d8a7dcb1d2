mod files;
mod folder;
mod maker;

use std::hash::BuildHasher;
use std::num::NonZeroU64;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use turnwise::service::{Pack, Pars, Recipe, Sizes};
use turnwise::{Format, Kind, PipeRule, Reasoning, Shape};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::flags::writable_format_parser;
use crate::input::Input;
use crate::origin::file_name;
use crate::output::Printer;
use crate::spool::Spool;
use files::{Earlier, FilePlan};
use maker::Maker;

/// The number of the last earlier file changes the seed from this bit up, so that the same seed makes other cases.
const APPEND_SHIFT: u32 = 32;

/// Make solvable puzzles, with an exact par if asked
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise generate pipes --size 4x4..8x8 --unique --par 10..50 --cases 9 --out-dir levels
  turnwise generate --like lights-out --par 7
  turnwise generate --like lights-out --size 4x4 --cases 1000 --labels > data.jsonl
  turnwise generate gears --tricky --cases 12 --to zoj3814 --out-dir tests --files 20")]
pub struct Generate {
    /// The kind of puzzle; or else --like makes new starts for the tiles and rules of a puzzle
    #[arg(value_parser = kind_parser())]
    kind: Option<Kind>,

    /// Rows and columns of tiles; a range A..B gives boards that grow; a sudoku's tiles are its boxes
    #[arg(long, value_name = "RxC")]
    size: Option<Sizes>,

    /// The shape of the tiles: square or hex, and for pipes also octagonal, triangular, cube, elongated-triangular,
    /// trihexagonal, rhombitrihexagonal or snub-square
    #[arg(long, value_name = "SHAPE")]
    shape: Option<Shape>,

    /// Join opposite edges (pipes and dials)
    #[arg(long)]
    wrap: bool,

    /// The exact, proven par; a range A..B gives a pack of rising par, and max the hardest start
    #[arg(long, value_name = "N")]
    par: Option<Pars>,

    /// The rule for pipes: tree, connected or closed [default: tree]
    #[arg(long, value_name = "RULE")]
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

    /// How many steps make a full turn of a dial
    #[arg(long, value_name = "N")]
    positions: Option<u16>,

    /// Write each case as a line of JSON with its puzzle, its par and its moves
    #[arg(long, conflicts_with = "to")]
    labels: bool,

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

impl Generate {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let recipe = self.recipe(context)?;
        let plan = self.plan(&recipe, context.flags.json, self.earlier_files()?);
        let header = plan.header()?;
        let seed = self.seed.unwrap_or_else(random_seed);
        let cases = plan.files.saturating_mul(plan.cases_in_each);
        let own_seed = seed ^ (plan.earlier.last_number << APPEND_SHIFT);
        let mut pack =
            Pack::new(&recipe, cases, own_seed, plan.format).map_err(Failure::bad_input)?;
        for text in plan.earlier.paths.iter().filter_map(|path| std::fs::read_to_string(path).ok())
        {
            pack.remember(&text);
        }
        let mut maker = Maker::new(pack, context.solver(), self.labels);
        context.progress.set_total(cases);
        if self.seed.is_none() {
            context.note(&format!("using --seed {seed}"));
        }
        match &self.out_dir {
            Some(folder) => {
                context.outlast_reader();
                folder::fill(context, folder, &plan, &mut maker)?;
            }
            None => print(context, &header, plan.cases_in_each, &mut maker)?,
        }
        if maker.repeats > 0 {
            context.note(&format!(
                "note: few such puzzles were found, and {} repeat an earlier one",
                maker.repeats
            ));
        }
        Ok(if maker.has_fallen_short { Exit::Limited } else { Exit::Proven })
    }

    fn earlier_files(&self) -> Result<Earlier, Failure> {
        let Some(folder) = self.out_dir.as_ref().filter(|_| self.append) else {
            return Ok(Earlier::default());
        };
        Earlier::in_folder(folder).map_err(|error| {
            Failure::bad_input(format!("cannot read the folder {}: {error}", file_name(folder)))
        })
    }

    fn plan(&self, recipe: &Recipe, is_json: bool, earlier: Earlier) -> FilePlan {
        let (files, cases) = (self.files.map(u64::from), self.cases.map(u64::from));
        let cases = cases.unwrap_or(if files.is_some() { 1 } else { recipe.usual_cases() });
        let is_one_to_a_file = cases == 1 || self.out_dir.is_some() && files.is_none();
        let is_toml = !self.labels && is_one_to_a_file && (self.out_dir.is_some() || !is_json);
        let format = self.to.unwrap_or(if is_toml { Format::Toml } else { Format::Json });
        match files {
            None if self.out_dir.is_some() && !format.holds_many() => {
                FilePlan { format, files: cases, cases_in_each: 1, earlier }
            }
            _ => FilePlan { format, files: files.unwrap_or(1), cases_in_each: cases, earlier },
        }
    }

    fn recipe(&self, context: &Context) -> Result<Recipe, Failure> {
        let flags = &context.flags;
        if self.kind.is_some() && flags.like.is_none() && flags.case.is_some() {
            return Err(Failure::bad_input(
                "--case picks a puzzle for --like; to make several, write --cases",
            ));
        }
        let model = |path| Input::of_model(context, path)?.one_puzzle();
        Ok(Recipe {
            kind: self.kind,
            like: flags.like.as_deref().map(model).transpose()?,
            size: self.size,
            shape: self.shape,
            wrap: self.wrap,
            par: self.par.clone(),
            rule: self.rule,
            reasoning: self.reasoning,
            unique: self.unique,
            tricky: self.tricky,
            positions: self.positions,
            turns: flags.turns,
            overrides: flags.overrides(),
        })
    }
}

fn print(context: &Context, header: &str, cases: u64, maker: &mut Maker) -> Result<(), Failure> {
    if header.is_empty() {
        return (0..cases).try_for_each(|_| context.print(maker.next_case(context)?.0));
    }
    // A count that is already out would be wrong if a later case failed.
    let mut spool = Spool::new();
    spool.add(header)?;
    for _ in 0..cases {
        spool.add(maker.next_case(context)?.0)?;
    }
    let mut text = spool.rewound()?;
    let copy = |printer: &mut Printer| std::io::copy(&mut text, printer).map(drop);
    context.print_with(|printer| printer.answer(None, copy))
}

fn random_seed() -> u64 {
    std::hash::RandomState::new().hash_one(()) % 1_000_000_000
}
