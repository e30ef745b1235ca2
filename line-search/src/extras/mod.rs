//! All that is optional. The homework needs none of it.
//!
//! Each layer imports only those below it, and the assignment.
//!
//! | Layer | Holds |
//! |---|---|
//! | `frontend/` | The arguments and the dialogue. |
//! | `search/` | Matching, the index and Tab completion |

pub mod frontend;
pub mod search;
