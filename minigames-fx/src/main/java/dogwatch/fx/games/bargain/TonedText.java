package dogwatch.fx.games.bargain;

import dogwatch.styles.Tone;

/** A piece of text and the tone in which to draw it. */
record TonedText(String words, Tone tone) {}
