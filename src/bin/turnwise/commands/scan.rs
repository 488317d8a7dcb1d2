use std::path::PathBuf;

use turnwise::service::Drawing;
use turnwise::service::size;
use turnwise::{
    Doubt, Format, Frame, Objective, Puzzle, ScanError, Scanner, Shade, Solver, Swatch,
};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::flags::writable_format_parser;
use crate::input::{Input, open_stream};
use crate::origin::{file_name, is_stdin};
use crate::picture::Picture;
use crate::screen::Screen;

/// Enough to tell whether a board that a game shows is solvable.
const CHECKING_WORK: u64 = 1_000_000;

/// Read square pipes or lights from a screenshot
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise scan shot.png --like net | turnwise solve
  turnwise scan shot.jpg --like lights-out --goal dark --size 5x5 --box 40,300,1000,1000

A reading that is doubtful or unsolvable says so in the puzzle's notes, and the exit code is 3.")]
pub struct Scan {
    /// A PNG, JPEG or WebP; - is standard input
    #[arg(value_name = "IMAGE")]
    image: PathBuf,

    /// Rows and columns of tiles [default: as found]
    #[arg(long, value_name = "RxC", value_parser = size)]
    size: Option<(u32, u32)>,

    /// Roughly where the board lies, in pixels [default: as found]
    #[arg(long = "box", value_name = "X,Y,W,H", value_parser = frame, allow_hyphen_values = true)]
    frame: Option<Frame>,

    /// For lights: the look that all tiles have to end with. Leave it out to be shown the two
    #[arg(long, value_name = "LOOK", value_parser = Shade::ALL.map(Shade::name), ignore_case = true)]
    // It takes the place of the shared flag, whose type it has to have.
    goal: Option<String>,

    /// Join opposite edges, whatever the model says
    #[arg(long)]
    wrap: bool,

    /// Read the walls between pipes too
    #[arg(long)]
    walls: bool,

    /// The format to write [default: toml]
    #[arg(long, value_name = "FORMAT", value_parser = writable_format_parser(), ignore_case = true)]
    to: Option<Format>,
}

fn frame(text: &str) -> Result<Frame, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f32| number.is_finite());
    match text.split(',').map(number).collect::<Option<Vec<f32>>>().as_deref() {
        Some(&[left, top, width, height]) if width > 0.0 && height > 0.0 => {
            Ok(Frame { left, top, width, height })
        }
        _ => Err("expected the left, the top, the width and the height, such as 40,300,1000,1000"),
    }
}

impl Scan {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let scanner = self.scanner(context)?;
        let name = file_name(&self.image);
        let picture = Picture::read(open_stream(context, &self.image)?)
            .map_err(|error| Failure::bad_input(format!("cannot read {name}: {error}")))?;
        let scan = picture.pixels().and_then(|pixels| scanner.read(&pixels));
        let scan = scan.map_err(|error| self.refusal(&error))?;

        let mut solver = Solver::with_limits(context.limits().work(Some(CHECKING_WORK)));
        let doubts = scan.doubts(&mut solver);
        let puzzle = scan.puzzle_noting(&doubts).map_err(Failure::bad_input)?;

        let usual = if context.flags.json { Format::Json } else { Format::Toml };
        let format = self.to.unwrap_or(usual);
        let header = format.header(1).map_err(Failure::bad_input)?;
        let case = format.case_text(&puzzle).map_err(Failure::bad_input)?;
        context.print(header + &case)?;
        self.report(context, &scan, &doubts);
        if doubts.is_empty() {
            return Ok(Exit::Proven);
        }
        if !matches!(format, Format::Toml | Format::Json) {
            let name = format.name();
            context
                .note(&format!("The format {name} has no notes, so the output does not say this."));
        }
        Ok(Exit::Limited)
    }

    fn scanner(&self, context: &Context) -> Result<Scanner, Failure> {
        let Some(like) = &context.flags.like else {
            let message = "name the game with --like, such as --like net or --like lights-out";
            return Err(Failure::bad_input(message));
        };
        if is_stdin(like) && is_stdin(&self.image) {
            return Err(Failure::bad_input(
                "the model and the picture cannot both be standard input",
            ));
        }
        let model = Input::of_model(context, like)?.one_puzzle()?;
        let model = context.flags.symbols_alone().apply(&model).map_err(Failure::bad_input)?;
        let mut scanner = Scanner::like(&model).map_err(|error| self.refusal(&error))?;
        if self.goal.is_some() && is_pipes(&model) {
            return Err(Failure::bad_input("--goal is for lights, and the model has pipes"));
        }
        if self.walls && !is_pipes(&model) {
            return Err(Failure::bad_input("--walls is for pipes, and the model has lights"));
        }
        if let Some((rows, columns)) = self.size {
            scanner = scanner.size(rows, columns);
        }
        if let Some(frame) = self.frame {
            scanner = scanner.within(frame);
        }
        if self.wrap {
            scanner = scanner.wrap();
        }
        if let Some(look) = &self.goal {
            let unknown = || Failure::bad_input("for scan, --goal is dark or bright");
            scanner = scanner.goal(Shade::find(look).ok_or_else(unknown)?);
        }
        Ok(if self.walls { scanner.walls() } else { scanner })
    }

    fn refusal(&self, error: &ScanError) -> Failure {
        if let ScanError::NoGoal(swatches) = error {
            let choices = goal_choices(swatches, Screen::of_coloured_notes());
            return Failure::bad_input(format!("{error}. Add one of these:\n{choices}"));
        }
        let advice = match (error, self.size, self.frame) {
            (ScanError::MixedGoal, ..) => {
                ". Scan it with a goal of one position, then edit the goal"
            }
            (ScanError::NoBoard, Some(_), Some(_)) => ". Check --like, --size and --box",
            (ScanError::NoBoard, Some(_), None) => ". Check --like and --size, and give its --box",
            (ScanError::NoBoard, None, _) => {
                ". Check that --like names its game, or give both --size and --box"
            }
            _ => "",
        };
        Failure::bad_input(format!("{error}{advice}"))
    }

    /// Shows what was read, for a person to compare with the picture.
    fn report(&self, context: &Context, scan: &turnwise::Scan, doubts: &[Doubt]) {
        let screen = Screen::of_notes();
        let (rows, columns) = scan.puzzle.size();
        let Frame { left, top, width, height } = scan.frame;
        let place = format!("{left:.0},{top:.0},{width:.0},{height:.0}");
        context.note(&format!("Read with --size {rows}x{columns} --box {place}"));
        let caption =
            if scan.doubtful.is_empty() { "Board" } else { "Board (doubtful tiles marked)" };
        context.note(&screen.show(Drawing::new(caption, &scan.puzzle, &scan.doubtful)));

        let doubtful: Vec<String> = scan.doubtful.iter().map(ToString::to_string).collect();
        let doubtful = if doubtful.is_empty() { "none".to_owned() } else { doubtful.join(" ") };
        context.note(&format!("Doubtful: {doubtful}"));
        context.note(&self.advice(&scan.puzzle, doubts));
    }

    fn advice(&self, puzzle: &Puzzle, doubts: &[Doubt]) -> String {
        let is_unsolvable = doubts.contains(&Doubt::Unsolvable);
        let are_alike = doubts.iter().any(|doubt| matches!(doubt, Doubt::AllAlike(_)));
        let is_pipes = is_pipes(puzzle);
        let sentences = [
            (
                is_unsolvable,
                "As read, it is unsolvable. Compare its size and tiles with the picture.",
            ),
            (
                !is_unsolvable,
                "Compare its size and tiles with the picture: a wrong reading can be solvable too.",
            ),
            (
                are_alike && self.goal.is_some(),
                "All lights look alike, so which look they have is a guess. If it is wrong, give the other --goal.",
            ),
            (!is_pipes && is_unsolvable && self.goal.is_some(), "Check --goal."),
            (is_pipes && is_unsolvable && !self.wrap, "If the game's edges join, add --wrap."),
            (is_pipes && !self.walls, "If the game has walls, add --walls."),
        ];
        let fitting = sentences.into_iter().filter(|&(fits, _)| fits).map(|(_, sentence)| sentence);
        fitting.collect::<Vec<_>>().join(" ")
    }
}

/// A line for each value of `--goal`, with what such tiles look like in the picture.
fn goal_choices(swatches: &[Swatch], screen: Screen) -> String {
    let choice = |shade: Shade| {
        let look = match swatches.iter().find(|swatch| swatch.shade == shade) {
            Some(Swatch { colour, count, example, .. }) => {
                let tiles = if *count == 1 { "tile" } else { "tiles" };
                format!("like {example}: {}, {count} {tiles} now", screen.colour(*colour))
            }
            None => "the other look, which no tile has now".to_owned(),
        };
        format!("  --goal {shade:<6}  {look}")
    };
    Shade::ALL.map(choice).join("\n")
}

fn is_pipes(puzzle: &Puzzle) -> bool {
    matches!(puzzle.to_draft().objective, Objective::Pipes(_))
}
