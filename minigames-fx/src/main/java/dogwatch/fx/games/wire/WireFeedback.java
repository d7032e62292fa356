package dogwatch.fx.games.wire;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Hold;
import dogwatch.sim.games.wire.WireView.Wire;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Plays sounds and shows sparks and floating text for the events on the wire board. */
final class WireFeedback {
    private static final Sound STEP = Sound.of(Note.of(Wave.SINE, 520, 0.03).withGain(0.08));
    private static final Sound BUMP = Sound.of(Note.of(Wave.TRIANGLE, 150, 0.09).withNoise(0.3));
    private static final Sound CRACKLE =
            Sound.of(Note.of(Wave.SQUARE, 1500, 0.08).withNoise(0.75).withGain(0.16));
    private static final Sound SNIP =
            Sound.of(Note.of(Wave.SQUARE, 1900, 0.07).slidingTo(500).withNoise(0.5));
    private static final Sound DROP = Sound.of(Note.of(Wave.TRIANGLE, 300, 0.08).slidingTo(200));
    private static final Sound REEL =
            Sound.of(Note.of(Wave.SQUARE, 800, 0.3).slidingTo(110).withNoise(0.3));
    private static final Sound STATIC =
            Sound.of(Note.of(Wave.SQUARE, 220, 0.25).withNoise(0.85).withGain(0.14));
    private static final Sound SURGE = Sound.of(Note.of(Wave.TRIANGLE, 220, 0.5).slidingTo(880));
    private static final Note RATCHET = Note.of(Wave.TRIANGLE, 330, 0.04).withGain(0.13);
    private static final double RATCHET_HERTZ_PER_CELL = 22;

    private static final double MAINS_HERTZ = 55;
    private static final double HUM_GAIN = 0.05;
    private static final double CONTACT_HISS = 0.04;

    /** How much faster the hum beats when stress is about to retract a wire. */
    private static final double STRAIN_BEAT_HERTZ = 9;

    private static final double RIPPLE_CELLS = 0.7;

    /** Floating text starts above a cell, clear of the pointer. */
    private static final Vec WORD_OFFSET = new Vec(0, -20);

    private final Look look;
    private final Effects effects;
    private final WireLayout layout;
    private WireView last;

    WireFeedback(BoardContext<WireAction> context, WireLayout layout, WireView first) {
        this.look = context.look();
        this.effects = context.effects();
        this.layout = layout;
        last = first;
    }

    void show(WireView view) {
        // A fast drag lays many cells at once, so play each distinct sound only once.
        Set<Sound> sounds = new LinkedHashSet<>();
        for (WireView.Event event : RecentEvents.between(last.events(), view.events())) {
            picture(event);
            sounds.addAll(soundsOf(event, view));
        }
        if (view.scrambled() && !last.scrambled()) {
            sounds.add(STATIC);
        }
        last = view;
        sounds.forEach(look::play);
    }

    private static List<Sound> soundsOf(WireView.Event event, WireView view) {
        return switch (event.what()) {
            case PICKED_UP -> List.of(Sounds.PRESS);
            case LAID, TAKEN_BACK -> List.of(ratchet(view.wires().get(event.colour())));
            case TOUCHED -> List.of(CRACKLE);
            case CUT -> List.of(SNIP);
            case DROPPED -> List.of(DROP);
            case JOINED -> List.of(Sounds.SNAP, Sounds.progress(view.tally().joined()));
            case SHORTED -> List.of(Sounds.ERROR);
            case RETRACTED -> List.of(REEL);
            case BOARD_DONE -> List.of(SURGE);
            case BOARD_DEALT -> List.of(Sounds.SNAP);
        };
    }

    private static Sound ratchet(Wire wire) {
        return Sound.of(RATCHET.slidingTo(
                RATCHET.hertz() + RATCHET_HERTZ_PER_CELL * wire.cells().size()));
    }

    private void picture(WireView.Event event) {
        Vec at = layout.centre(event.cell());
        Tone tone = WireArt.tone(event.colour());
        switch (event.what()) {
            case PICKED_UP -> ripple(at, tone);
            case CUT -> effects.sparks(at, tone);
            case JOINED -> {
                effects.sparks(at, tone);
                ripple(at, tone);
            }
            case SHORTED -> {
                effects.sparks(at, Tone.YELLOW);
                effects.shake();
                ripple(at, Tone.DANGER);
                say(at, look.text("shorted"), Tone.DANGER);
            }
            case RETRACTED -> say(at, look.text("retracted"), Tone.CAUTION);
            case BOARD_DONE -> effects.ripple(layout.middle(), layout.pitch() * layout.side() / 2, Tone.GOOD);
            case LAID, TAKEN_BACK, TOUCHED, DROPPED, BOARD_DEALT -> {}
        }
    }

    void cursorMoved() {
        look.play(STEP);
    }

    /** Shows a refusal. Only those that need explaining have text in the bundle. */
    void refused(Message reason, Cell where) {
        Vec at = layout.centre(where);
        look.play(BUMP);
        ripple(at, Tone.MUTED);
        look.texts().find(reason.key()).ifPresent(words -> say(at, words, Tone.TEXT));
    }

    /** Updates the mains hum, which rises an octave as the circuits go live. */
    void hum(WireView view) {
        double hertz =
                MAINS_HERTZ * (1 + (double) view.tally().joined() / view.tally().circuits());
        double strain =
                view.wires().stream().mapToDouble(Wire::retractShare).max().orElse(0);
        Hold hold = view.hold();
        double hiss = hold != null && hold.contact() != null ? CONTACT_HISS : 0;
        look.mixer().setDrone(new Drone(hertz, hertz + 1 + STRAIN_BEAT_HERTZ * strain, HUM_GAIN, hiss));
    }

    private void ripple(Vec at, Tone tone) {
        effects.ripple(at, layout.pitch() * RIPPLE_CELLS, tone);
    }

    private void say(Vec at, String words, Tone tone) {
        effects.floating(at.plus(WORD_OFFSET), words, tone);
    }
}
