package dogwatch.fx.games.fishing;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.text.Texts;

/** Looks up the fishing sprites, and the names of anglers and fish. */
final class FishingArt {
    private static final double GRAMS_PER_KILO = 1000;

    private FishingArt() {}

    static Art named(String name) {
        return Art.of(FishingArt.class, name);
    }

    /** Returns the version of the named picture that belongs to the given water. */
    static Art of(String name, FishingWater water) {
        return named(name + "-" + Keys.of(water));
    }

    static Tone tone(int seat) {
        return Tone.of((seat == Seat.FIRST.index() ? LocalPlayer.FIRST : LocalPlayer.SECOND));
    }

    /** Returns the seat's short label: P1, P2 or AI. */
    static String tag(BoardContext<?> context, int seat) {
        return context.look()
                .text(context.seating()
                        .playerIn(new Seat(seat))
                        .map(player -> "player." + Keys.of(player))
                        .orElse("player.bot"));
    }

    /** Describes a fish, such as "Glass bream, 2.4 kg". */
    static String describe(Look look, Fish fish) {
        return look.text("fish", look.texts().name("item", fish.kind()), Texts.decimal(fish.grams() / GRAMS_PER_KILO));
    }

    /** Converts a position in the water to a position on the board. */
    static Vec onBoard(Vec place, FishingView view) {
        return new Vec(place.x(), place.y() - view.top());
    }
}
