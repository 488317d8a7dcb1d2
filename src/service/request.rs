//! A request: its keys, and the function that gives its reply.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::failure::Failure;
use super::host::Host;

/// What a request is answered with, besides its own keys.
pub(super) struct Call<'a> {
    pub host: &'a mut Host,
    /// A file or a picture that goes with it.
    pub bytes: &'a [u8],
}

pub(super) trait Request: DeserializeOwned {
    type Reply: Serialize;

    fn answer(self, call: Call) -> Result<Self::Reply, Failure>;
}
