//! Links the page's wasm module, whose exports are in `web::page`.

use agent_arcade as _;

// It takes less of the first download than the usual allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn main() {}
