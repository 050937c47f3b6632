//! What stands around any game's own score, in a table or a share text.

message::messages! {
    verbatim(text) "{text}";
    learned(right, cards) "{right}/{cards} at first try";
    cut_short(score) "{score} (cut short)";
    share_daily(site, game, number, emoji, theme, score)
        "{site} {game} #{number} {emoji} {theme} {score}";
    share_free_play(site, game, emoji, theme, score)
        "{site} {game} free play {emoji} {theme} {score}";
    share_challenge(site, game, emoji, theme, score) "{site} {game} {emoji} {theme} {score}";
}
