//! Rectangles of any sizes, set in order like words on a page.

/// In pixels.
const GAP: f64 = 20.0;

/// A page is at least as wide as a small screen before it takes a second row.
const LEAST_ROOM: f64 = 1200.0;

pub(super) struct Shelves {
    /// The top left corner of each rectangle.
    pub corners: Vec<(f64, f64)>,
    pub width: f64,
    pub height: f64,
}

impl Shelves {
    /// Many rectangles make a page that is roughly square.
    pub fn of(sizes: &[(f64, f64)]) -> Self {
        let area: f64 = sizes.iter().map(|(width, height)| (width + GAP) * (height + GAP)).sum();
        let widths = sizes.iter().map(|&(width, _)| width + 2.0 * GAP);
        let room = widths.fold(area.sqrt().max(LEAST_ROOM), f64::max);

        let mut page = Self { corners: Vec::new(), width: GAP, height: GAP };
        let (mut left, mut top) = (GAP, GAP);
        for &(width, height) in sizes {
            if left + width + GAP > room {
                (left, top) = (GAP, page.height);
            }
            page.corners.push((left, top));
            left += width + GAP;
            page.width = page.width.max(left);
            page.height = page.height.max(top + height + GAP);
        }
        page
    }
}
