//! The API's description is made from the code. The page's types are made from that in turn.

#[test]
fn the_generated_document_is_up_to_date() {
    let kept = include_str!("../../generated/openapi.json");
    assert!(
        kept == daydeck::api::description::openapi(),
        "The API has changed: run npm run generate"
    );
}
