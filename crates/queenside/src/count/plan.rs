//! The plan: which units are computed, with what weights, in which blocks.
//!
//! Ledgers store the sums of blocks, so **nothing here may change what a block's sum is**.
//! `docs/counting.md` proves the weights. Its `a` and `c` are the even and odd rows of the dark
//! queens, and its `b` and `d` are their even and odd columns.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use super::geometry::{Grid, full, reversed, spread, subsets};
use super::work::{Class, Unit, Work};
use super::{Error, MAX_SIZE, cost, reference};
use crate::Stop;

const MAX_BLOCKS: usize = 1 << 20;
const LEAST_TILE: usize = 64;

/// The count of one board size, cut into numbered blocks whose sums add up to it.
///
/// A block's sum depends on the size alone: never on threads, kernel, memory or release. Blocks
/// with neighbouring numbers take about the same time.
///
/// ```
/// let plan = queenside::count::Plan::new(16)?;
/// assert_eq!((plan.n(), plan.blocks()), (16, 163));
/// # Ok::<(), queenside::count::Error>(())
/// ```
#[derive(Clone)]
pub struct Plan {
    grid: Grid,
    layers: Arc<[Layer]>,
    /// A block has one `a`, and up to this many `c`.
    tile: usize,
}

/// The units with one number of dark queens.
#[derive(Clone, Debug)]
struct Layer {
    dark_queens: usize,
    /// Every set of even lines with its key.
    even: Vec<Keyed>,
    /// Every set of odd lines with its key, in an order that keeps common central rows together.
    odd: Vec<Keyed>,
    /// The `a` that stands for each key.
    leaders: Vec<u32>,
    /// The blocks, in order of size.
    blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug)]
struct Block {
    /// The number of its tile of `c`.
    tile: u8,
    /// The key of its `a`.
    key: u16,
}

#[derive(Clone, Copy, Debug)]
struct Keyed {
    set: u32,
    key: usize,
}

impl Layer {
    /// The layer with `size` dark queens in odd rows.
    fn new(grid: Grid, size: usize) -> Self {
        let (width, even_board) = (grid.width(0), grid.n.is_multiple_of(2));
        // The other set of even lines that a symmetry of the board makes of this one.
        let twin = |set| match (even_board, 2 * size == width) {
            (false, _) => reversed(set, width),
            (true, true) => set ^ full(width),
            (true, false) => set,
        };
        let even_sets = subsets(width, size + grid.n % 2);
        let mut leaders: Vec<u32> = even_sets.clone().filter(|&set| set <= twin(set)).collect();
        leaders.sort_by_cached_key(|&set| (grid.moment(spread(set, 0)), set));
        let mut keys = vec![0; 1 << width];
        for (key, &set) in leaders.iter().enumerate() {
            (keys[set as usize], keys[twin(set) as usize]) = (key, key);
        }

        let even = even_sets.map(|set| Keyed { set, key: keys[set as usize] }).collect();
        // Only on an even board does a symmetry turn odd lines into even ones.
        let odd_key = |set| if even_board { keys[reversed(set, width) as usize] } else { 0 };
        let mut odd: Vec<Keyed> =
            subsets(grid.width(1), size).map(|set| Keyed { set, key: odd_key(set) }).collect();
        odd.sort_by_cached_key(|c| {
            let rows = spread(c.set, 1);
            Reverse(grid.central_first(grid.lines(1)).fold(0, |at, row| at << 1 | rows >> row & 1))
        });
        Self { dark_queens: 2 * size + grid.n % 2, even, odd, leaders, blocks: Vec::new() }
    }

    /// Cuts the layer into blocks and sorts them by size, so that every Kth makes an even shard.
    fn cut(&mut self, tile_len: usize, even_board: bool) {
        let mut sized = Vec::new();
        for (tile, sets) in (0..=u8::MAX).zip(self.odd.chunks(tile_len)) {
            let mut with_key = vec![0_u64; self.leaders.len()];
            sets.iter().for_each(|c| with_key[c.key] += 1);
            let mut units = 0;
            for (key, more) in (0..).zip(with_key) {
                units += more;
                let classes = (u64::from(key) + 1).pow(if even_board { 2 } else { 1 });
                sized.extend((units > 0).then_some((units * classes, tile, key)));
            }
        }
        sized.sort_unstable();
        // Layers run opposite ways, so that no shard gets the largest block of each.
        if self.dark_queens / 2 % 2 == 1 {
            sized.reverse();
        }
        self.blocks = sized.into_iter().map(|(_, tile, key)| Block { tile, key }).collect();
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").field("n", &self.n()).field("blocks", &self.blocks()).finish()
    }
}

impl Plan {
    /// The plan for a board of size `n`, up to [`MAX_SIZE`].
    pub fn new(n: usize) -> Result<Self, Error> {
        if n > MAX_SIZE {
            return Err(Error::TooLarge { n });
        }
        let grid = Grid { n };
        // A mirror swaps the colours of an even board, so there the dark one is the heavier.
        let fewest = if n.is_multiple_of(2) { grid.width(1).div_ceil(2) } else { 0 };
        let mut layers: Vec<_> =
            (fewest..=grid.width(1)).map(|size| Layer::new(grid, size)).collect();
        let blocks = |tile| -> usize {
            layers.iter().map(|layer| layer.odd.len().div_ceil(tile) * layer.leaders.len()).sum()
        };
        let mut tile = LEAST_TILE;
        while blocks(tile) > MAX_BLOCKS {
            tile *= 2;
        }
        layers.iter_mut().for_each(|layer| layer.cut(tile, n.is_multiple_of(2)));
        Ok(Self { grid, layers: layers.into(), tile })
    }

    /// The size of the board.
    pub fn n(&self) -> usize {
        self.grid.n
    }

    /// How many blocks there are: at most 2²⁰. They are numbered from 0.
    pub fn blocks(&self) -> u32 {
        self.layers.iter().map(|layer| layer.blocks.len() as u32).sum()
    }

    /// A number that differs between plans whose blocks differ.
    pub fn fingerprint(&self) -> u64 {
        // FNV-1a, a word at a time, over the lists that define the blocks and a sample of weights.
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        let mut add = |word: u64| hash = (hash ^ word).wrapping_mul(0x100_0000_01b3);
        add(self.grid.n as u64);
        add(self.tile as u64);
        for layer in self.layers.iter() {
            layer
                .even
                .iter()
                .chain(&layer.odd)
                .for_each(|x| add((x.key as u64) << 32 | x.set as u64));
            layer.leaders.iter().for_each(|&set| add(set.into()));
            layer.blocks.iter().for_each(|block| add((block.tile as u64) << 16 | block.key as u64));
        }
        for blocks in self.layer_blocks() {
            let work = self.work((blocks.start + blocks.end) / 2);
            work.units
                .iter()
                .for_each(|unit| add((unit.weight as u64) << 32 | unit.dark_rows as u64));
            for class in work.classes.iter().flatten() {
                add((class.dark as u64) << 2
                    | (class.mirrored as u64) << 1
                    | class.transposed as u64);
            }
        }
        hash
    }

    /// A rough measure of a block's work, for comparing blocks; 0 for a number past the last.
    pub fn cost(&self, block: u32) -> f64 {
        let Some((layer, tile, key)) = self.locate(block) else { return 0.0 };
        let share = (key + 1) as f64 / layer.leaders.len() as f64;
        let (units, share) = if self.grid.n.is_multiple_of(2) {
            (tile.iter().filter(|c| c.key <= key).count(), share * share)
        } else {
            (tile.len(), share / 2.0)
        };
        let cells = (units * layer.even.len()) as f64 * layer.odd.len() as f64 * share;
        cells * cost::of_cell(self.grid.n, layer.dark_queens)
    }

    /// A block's sum by the plain method, which shares no code with the kernels and is far slower.
    pub(crate) fn plain_sum(&self, block: u32, stop: &Stop) -> Result<u128, Error> {
        self.require(block)?;
        reference::sum(&self.work(block), stop).ok_or(Error::Stopped)
    }

    /// Roughly how many seconds [`plain_sum`](Self::plain_sum) takes.
    pub(crate) fn plain_seconds(&self, block: u32) -> f64 {
        self.cost(block) * cost::plain_seconds(self.grid.n)
    }

    pub(super) fn grid(&self) -> Grid {
        self.grid
    }

    pub(super) fn require(&self, block: u32) -> Result<(), Error> {
        let blocks = self.blocks();
        if block < blocks { Ok(()) } else { Err(Error::NoSuchBlock { block, blocks }) }
    }

    /// The numbers of the blocks of each layer.
    pub(super) fn layer_blocks(&self) -> impl Iterator<Item = std::ops::Range<u32>> {
        self.layers.iter().scan(0, |end, layer| {
            let start = *end;
            *end += layer.blocks.len() as u32;
            Some(start..*end)
        })
    }

    /// A block's layer, its tile of `c`, and the key of its `a`.
    fn locate(&self, block: u32) -> Option<(&Layer, &[Keyed], usize)> {
        let mut layers = self.layers.iter().zip(self.layer_blocks());
        let (layer, blocks) = layers.find(|(_, blocks)| blocks.contains(&block))?;
        let Block { tile, key } = layer.blocks[(block - blocks.start) as usize];
        Some((layer, layer.odd.chunks(self.tile).nth(tile.into())?, key.into()))
    }

    /// The units and weights of a block.
    pub(super) fn work(&self, block: u32) -> Work {
        let (layer, tile, key) = self.locate(block).expect("the block is one of the plan's");
        let (grid, a) = (self.grid, layer.leaders[key]);
        let unit = |c: &Keyed, weight| Unit { dark_rows: spread(a, 0) | spread(c.set, 1), weight };
        let up_to_key = |sets: &[Keyed]| {
            let class = |x: &Keyed| Class { dark: x.set, mirrored: false, transposed: x.key < key };
            sets.iter().filter(|x| x.key <= key).map(class).collect()
        };

        let (units, odd_classes) = if grid.n.is_multiple_of(2) {
            // The empty board is its own mirror image.
            let mirrors = if grid.n == 0 { 1 } else { 2 };
            let wanted = tile.iter().filter(|c| c.key <= key);
            let units = wanted.map(|c| unit(c, if c.key < key { 2 * mirrors } else { mirrors }));
            (units.collect(), up_to_key(&layer.odd))
        } else {
            let back = |set, parity| reversed(set, grid.width(parity));
            let units = tile.iter().filter_map(|c| {
                let (rows, flipped) = ((a, c.set), (back(a, 0), back(c.set, 1)));
                (rows <= flipped).then(|| unit(c, if rows < flipped { 2 } else { 1 }))
            });
            let classes = layer.odd.iter().filter(|d| d.set <= back(d.set, 1)).map(|d| Class {
                dark: d.set,
                mirrored: d.set < back(d.set, 1),
                transposed: true,
            });
            (units.collect(), classes.collect())
        };
        Work {
            grid,
            units,
            classes: [up_to_key(&layer.even), odd_classes],
            symmetric: grid.n % 2 == 1,
        }
    }
}
