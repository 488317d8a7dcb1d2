//! Decoding PNG and JPEG. A picture's size is checked before its pixels get any memory.

use std::error::Error;
use std::io::{Cursor, Read};

use png::{ColorType, Transformations};
use turnwise::{Pixels, ScanError};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8";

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
        stream.by_ref().take(PNG_SIGNATURE.len() as u64).read_to_end(&mut bytes)?;
        let decode = match &bytes {
            start if start.starts_with(PNG_SIGNATURE) => decode_png,
            start if start.starts_with(JPEG_SIGNATURE) => decode_jpeg,
            _ => return Err("it is neither PNG nor JPEG".into()),
        };
        if stream.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
            return Err(format!("it has over {} MB", MOST_BYTES / 1_000_000).into());
        }
        decode(&bytes).map_err(|error| match error.is::<ScanError>() {
            true => error,
            false => format!("it is damaged or cut short ({})", error.to_string().trim()).into(),
        })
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
    // A lenient decoder would fill what is missing with grey, and that would be read as tiles.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers()?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let (width, height) = (width as u32, height as u32);
    Pixels::check_size(width, height)?;
    Ok(Picture { width, height, rgba: decoder.decode()? })
}
