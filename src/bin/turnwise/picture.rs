//! Decoding PNG, JPEG and WebP. A picture's size is checked before its pixels get any memory.

use std::error::Error;
use std::io::{Cursor, Read};

use exif::{In, Tag};
use image_webp::WebPDecoder;
use png::{ColorType, Transformations};
use turnwise::{Pixels, ScanError};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

/// So many bytes tell a picture's format.
const SIGNATURE_BYTES: u64 = 12;

/// More than the largest picture takes with no compression at all.
const MOST_BYTES: u64 = 5 * Pixels::MOST;

type Decoded = Result<Picture, Box<dyn Error>>;

pub struct Picture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Picture {
    pub fn read(mut stream: impl Read) -> Decoded {
        let mut bytes = Vec::new();
        stream.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
        let decode = match bytes[..] {
            [0x89, b'P', b'N', b'G', ..] => decode_png,
            [0xff, 0xd8, ..] => decode_jpeg,
            [b'R', b'I', b'F', b'F', .., b'W', b'E', b'B', b'P'] => decode_webp,
            _ => return Err("it is not a PNG, a JPEG or a WebP".into()),
        };
        if stream.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
            return Err(format!("it has over {} MB", MOST_BYTES / 1_000_000).into());
        }
        decode(&bytes).map(|picture| picture.upright(orientation(&bytes))).map_err(|error| {
            match error.is::<ScanError>() {
                true => error,
                false => {
                    format!("it is damaged or cut short ({})", error.to_string().trim()).into()
                }
            }
        })
    }

    /// As a viewer shows it. From 5 on, an Exif orientation swaps rows and columns.
    fn upright(self, orientation: u32) -> Self {
        if !(2..=8).contains(&orientation) {
            return self;
        }
        let is_transposed = orientation >= 5;
        let mirrors_columns = matches!(orientation, 2 | 3 | 7 | 8);
        let mirrors_rows = matches!(orientation, 3 | 4 | 6 | 7);
        let (width, height) =
            if is_transposed { (self.height, self.width) } else { (self.width, self.height) };
        let stored = |(x, y): (u32, u32)| {
            let (x, y) = if is_transposed { (y, x) } else { (x, y) };
            let column = if mirrors_columns { self.width - 1 - x } else { x };
            let row = if mirrors_rows { self.height - 1 - y } else { y };
            self.rgba.as_chunks::<4>().0[(row * self.width + column) as usize]
        };
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, rgba: points.flat_map(stored).collect() }
    }

    pub fn pixels(&self) -> Result<Pixels<'_>, ScanError> {
        Pixels::new(self.width, self.height, &self.rgba)
    }
}

fn decode_png(bytes: &[u8]) -> Decoded {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let (width, height) = decoder.read_header_info()?.size();
    Pixels::check_size(width, height)?;

    let mut reader = decoder.read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().unwrap_or_default()];
    if reader.next_frame(&mut rgba)?.color_type == ColorType::GrayscaleAlpha {
        let greys = rgba.as_chunks::<2>().0.iter();
        rgba = greys.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok(Picture { width, height, rgba })
}

fn decode_jpeg(bytes: &[u8]) -> Decoded {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(Cursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers()?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let (width, height) = (width as u32, height as u32);
    Pixels::check_size(width, height)?;

    // A lenient decoder would fill what is missing with grey, and that would be read as tiles.
    decoder.set_options(options.set_strict_mode(true));
    Ok(Picture { width, height, rgba: with_alpha(&decoder.decode()?) })
}

/// Of an animation, the first frame.
fn decode_webp(bytes: &[u8]) -> Decoded {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions();
    Pixels::check_size(width, height)?;

    let mut channels = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut channels)?;
    let rgba = if decoder.has_alpha() { channels } else { with_alpha(&channels) };
    Ok(Picture { width, height, rgba })
}

fn with_alpha(rgb: &[u8]) -> Vec<u8> {
    let colours = rgb.as_chunks::<3>().0.iter();
    colours.flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect()
}

fn orientation(bytes: &[u8]) -> u32 {
    let stated =
        |exif: exif::Exif| exif.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0);
    // Editors leave broken fields behind, and viewers still obey the others.
    let read =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
    let sound_fields = read.or_else(|error| error.distill_partial_result(drop));
    sound_fields.ok().and_then(stated).unwrap_or(1)
}
