//! Prints the OpenAPI document, for `npm run generate`.

fn main() {
    print!("{}", daydeck::api::description::openapi());
}
