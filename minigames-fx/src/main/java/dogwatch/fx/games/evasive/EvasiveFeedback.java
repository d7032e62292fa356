package dogwatch.fx.games.evasive;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.EvasiveAction;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import javafx.geometry.Rectangle2D;

/** Plays sounds and shows sparks and floating text for the plotting and the flight. */
final class EvasiveFeedback {
    private static final Sound THRUST =
            Sound.of(Note.of(Wave.SINE, 90, 0.5).slidingTo(160).withNoise(0.7).withGain(0.35));
    private static final Sound WHOOSH =
            Sound.of(Note.of(Wave.SINE, 900, 0.35).slidingTo(240).withNoise(0.75));
    private static final Sound SCRAPE = Sound.of(
            Note.of(Wave.SQUARE, 1400, 0.3).slidingTo(700).withNoise(0.6).withGain(0.2),
            Note.of(Wave.SQUARE, 130, 0.2).withNoise(0.4));
    private static final Sound CRASH = Sound.of(
            Note.of(Wave.SQUARE, 110, 0.6).slidingTo(35).withNoise(0.65).withGain(0.5),
            Note.of(Wave.SINE, 60, 0.7).withGain(0.4));
    private static final Sound POD = Sound.of(
            Note.of(Wave.TRIANGLE, 988, 0.1), Note.of(Wave.TRIANGLE, 1319, 0.25).after(0.08));
    private static final Sound WARNING =
            Sound.of(Note.of(Wave.SQUARE, 330, 0.09).withGain(0.12));
    private static final Sound LINED_UP =
            Sound.of(Note.of(Wave.SINE, 1047, 0.12).withGain(0.12));
    private static final Sound REFUSED =
            Sound.of(Note.of(Wave.SQUARE, 140, 0.1).withNoise(0.3).withGain(0.2));

    private static final double NOTCH_HERTZ = 392;
    private static final double HERTZ_A_NOTCH = 65;
    private static final double IDLE_HERTZ = 55;
    private static final double HERTZ_A_SPEED = 420;
    private static final double RIPPLE_RADIUS = 56;
    private static final Vec WORD_OFFSET = new Vec(0, -28);

    /** Rocks often come together, so each kind of meeting has its words at its own height. */
    private static final Vec BELOW = new Vec(0, 120);

    private static final Vec HIGHER = new Vec(0, -44);

    /** Floating words start at least this far inside the chart, so that they stay on the board. */
    private static final double WORD_ROOM = 110;

    private final Look look;
    private final Effects effects;
    private EvasiveView last;

    EvasiveFeedback(BoardContext<EvasiveAction> context, EvasiveView first) {
        look = context.look();
        effects = context.effects();
        last = first;
    }

    void show(EvasiveView view) {
        RecentEvents.between(last.events(), view.events()).forEach(event -> tell(event, view));
        if (last.phase() == EvasiveView.Phase.PLOTTING) {
            plotted(view);
        }
        last = view;
    }

    private void plotted(EvasiveView view) {
        if (view.phase() != EvasiveView.Phase.PLOTTING) {
            look.play(Sounds.GO);
        } else if (view.selected() != last.selected()) {
            look.play(Sounds.PRESS);
        } else if (!view.course().equals(last.course())) {
            double hertz = NOTCH_HERTZ + HERTZ_A_NOTCH * view.selectedBurn().fuel();
            look.play(Sound.of(Note.of(Wave.TRIANGLE, hertz, 0.06).withGain(0.18)));
            if (view.warnings().size() > last.warnings().size()) {
                look.play(WARNING);
            } else if (view.onTarget() && !last.onTarget()) {
                look.play(LINED_UP);
            }
        }
    }

    private void tell(EvasiveView.Event event, EvasiveView view) {
        Vec at = EvasiveLayout.toBoard(event.at());
        switch (event.what()) {
            case BURNED -> look.play(THRUST);
            case NEAR_MISS -> {
                look.play(WHOOSH);
                effects.ripple(at, RIPPLE_RADIUS, Tone.YELLOW);
                say(at.plus(BELOW), "flight.near_miss", Tone.YELLOW);
            }
            case GRAZED -> {
                look.play(SCRAPE);
                effects.shake();
                effects.sparks(at, Tone.CAUTION);
                say(at, "flight.grazed", Tone.CAUTION);
            }
            case STRUCK -> {
                look.play(CRASH);
                effects.shake();
                effects.sparks(at, Tone.EMBER);
                effects.sparks(at, Tone.STEEL);
                effects.ripple(at, 2 * RIPPLE_RADIUS, Tone.DANGER);
                say(at.plus(HIGHER), "flight.struck", Tone.DANGER);
            }
            case POD_TAKEN -> {
                look.play(POD);
                effects.sparks(at, Tone.GOOD);
                say(at, "flight.pod", Tone.GOOD);
            }
            case GATE_PASSED -> {
                look.play(Sounds.progress(2 * view.tally().gates()));
                effects.sparks(at, Tone.GOOD);
                effects.ripple(at, RIPPLE_RADIUS, Tone.GOOD);
            }
        }
    }

    /** Says why an action was refused, beside the chosen burn or, for a launch, at the end of the course. */
    void refused(EvasiveAction action, Message reason) {
        look.play(REFUSED);
        Vec at = action instanceof EvasiveAction.Launch
                ? EvasiveLayout.toBoard(last.course().lastLeg().to())
                : EvasiveLayout.knob(last.course(), last.selected());
        say(at, reason.key(), Tone.CAUTION);
    }

    private void say(Vec at, String key, Tone tone) {
        Rectangle2D chart = EvasiveLayout.CHART;
        Vec above = at.plus(WORD_OFFSET);
        effects.floating(
                new Vec(
                        Numbers.clamp(above.x(), chart.getMinX() + WORD_ROOM, chart.getMaxX() - WORD_ROOM),
                        Numbers.clamp(above.y(), chart.getMinY() + WORD_ROOM, chart.getMaxY())),
                look.text(key),
                tone);
    }

    /** Updates the background sound: the engines idle while plotting, and their note follows the speed in flight. */
    void hum(EvasiveView view) {
        boolean flying = view.phase() != EvasiveView.Phase.PLOTTING;
        Course course = view.course();
        double speed = flying
                ? course.legs()
                        .get(course.legAt(view.flownSeconds()))
                        .velocity()
                        .length()
                : 0;
        double hertz = IDLE_HERTZ + HERTZ_A_SPEED * speed;
        look.mixer().setDrone(new Drone(hertz, hertz + 2, flying ? 0.06 : 0.03, flying ? 0.04 : 0));
    }
}
