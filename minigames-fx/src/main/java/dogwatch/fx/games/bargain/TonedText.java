package dogwatch.fx.games.bargain;

import dogwatch.styles.Tone;

/** Words in the tone that suits them. */
record TonedText(String words, Tone tone) {}
