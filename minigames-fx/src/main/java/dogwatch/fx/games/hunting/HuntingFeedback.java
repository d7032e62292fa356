package dogwatch.fx.games.hunting;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.End;
import dogwatch.sim.games.hunting.HuntingView.Shot;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.function.DoubleConsumer;
import javafx.scene.Node;
import javafx.scene.shape.Line;

/** Plays sounds and shows a tracer, sparks and floating text for the chase and each shot. */
final class HuntingFeedback {
    private static final Sound PUFF =
            Sound.of(Note.of(Wave.SINE, 900, 0.12).slidingTo(300).withNoise(0.8));
    private static final Sound CRACK = Sound.of(
            Note.of(Wave.SQUARE, 260, 0.22).slidingTo(50).withNoise(0.8).withGain(0.5));
    private static final Sound ZAP = Sound.of(
            Note.of(Wave.SQUARE, 2200, 0.3).slidingTo(110).withNoise(0.2).withGain(0.35));
    private static final Sound THUD =
            Sound.of(Note.of(Wave.SINE, 130, 0.25).slidingTo(50).withGain(0.5).after(0.08));
    private static final Sound RICOCHET = Sound.of(
            Note.of(Wave.SINE, 2000, 0.35).slidingTo(700).withGain(0.12).after(0.1));
    private static final Sound SCUFF =
            Sound.of(Note.of(Wave.TRIANGLE, 150, 0.07).withNoise(0.8).withGain(0.12));

    /** The level at which the lose or spook meter gives a single warning. */
    private static final double WARNING_LEVEL = 0.6;

    private static final double HUM_HERTZ = 165;
    private static final double SOUR_HERTZ = 14;
    private static final double HUM_GAIN = 0.04;
    private static final double WIND_GAIN = 0.02;
    private static final double TRACER_SECONDS = 0.3;
    private static final double TRACER_WIDTH = 4;
    private static final Vec OVERSHOOT = new Vec(110, -130);
    private static final double RIPPLE_RADIUS = 70;
    private static final double WARNING_HEIGHT = 336;
    private static final double WARNING_MARGIN = 150;

    private final Look look;
    private final Effects effects;
    private final HunterFigure hunter;
    private final QuarryFigure quarry;
    private final Line tracer = new Line();
    private HuntingView last;

    HuntingFeedback(BoardContext<HuntingAction> context, HuntingView first, HunterFigure hunter, QuarryFigure quarry) {
        look = context.look();
        effects = context.effects();
        this.hunter = hunter;
        this.quarry = quarry;
        last = first;
        tracer.setStrokeWidth(TRACER_WIDTH);
        tracer.setVisible(false);
    }

    Node tracer() {
        return tracer;
    }

    void show(HuntingView view) {
        Shot shot = view.lastShot();
        if (shot != null && view.gun().roundsFired() > last.gun().roundsFired()) {
            fired(shot, view);
        }
        if (view.stage() != last.stage()) {
            stageBegan(view);
        }
        warn(last.meters().lose(), view.meters().lose(), "warning.lose", view);
        warn(last.meters().spook(), view.meters().spook(), "warning.spook", view);
        last = view;
    }

    private void stageBegan(HuntingView view) {
        switch (view.stage()) {
            case OFFER -> {
                look.play(Sounds.GO);
                effects.ripple(quarry.heart(view), RIPPLE_RADIUS, Tone.GOOD);
            }
            case AIM -> look.play(Sounds.SNAP);
            case CHASE -> look.play(Sounds.BEAT);
            case OVER -> look.play(view.end() == End.DOWN ? THUD : Sounds.ERROR);
            case SHOT -> {}
        }
    }

    private void warn(double before, double now, String key, HuntingView view) {
        if (view.stage() == Stage.CHASE && before < WARNING_LEVEL && now >= WARNING_LEVEL) {
            look.play(Sounds.ALERT);
            effects.floating(
                    new Vec(Math.max(WARNING_MARGIN, view.hunter().x()), WARNING_HEIGHT),
                    look.text(key),
                    HuntingArt.tone(view.zone()));
        }
    }

    private void fired(Shot shot, HuntingView view) {
        Item weapon = view.gun().item();
        look.play(
                switch (weapon) {
                    case DART_GUN -> PUFF;
                    case RAIL_RIFLE -> ZAP;
                    default -> CRACK;
                });
        Vec heart = quarry.heart(view);
        trace(
                hunter.muzzle(),
                shot.damage() > 0 ? heart : heart.plus(OVERSHOOT),
                weapon == Item.RAIL_RIFLE ? Tone.INFO : Tone.YELLOW);
        hunter.recoil();
        if (shot.damage() == 0) {
            look.play(RICOCHET);
            effects.floating(heart, look.text("missed"), Tone.STEEL);
            return;
        }
        quarry.stumble();
        look.play(Sounds.progress(view.gun().roundsFired()));
        effects.sparks(heart, Tone.YELLOW);
        effects.floating(heart, look.text("damage", shot.damage()), Tone.YELLOW);
    }

    private void trace(Vec from, Vec to, Tone tone) {
        effects.ripple(from, RIPPLE_RADIUS / 2, tone);
        tracer.setStroke(look.color(tone));
        tracer.setEndX(to.x());
        tracer.setEndY(to.y());
        tracer.setVisible(true);
        DoubleConsumer shorten = done -> {
            tracer.setStartX(Numbers.lerp(from.x(), to.x(), done));
            tracer.setStartY(Numbers.lerp(from.y(), to.y(), done));
        };
        shorten.accept(0);
        effects.tween(TRACER_SECONDS, shorten, () -> tracer.setVisible(false));
    }

    void scuffed() {
        look.play(SCUFF);
    }

    /**
     * Updates the background sound: wind, and a tone that rises an octave with the shot meter and goes out of tune as
     * either other meter fills.
     */
    void hum(HuntingView view) {
        boolean chasing = view.stage() == Stage.CHASE;
        HuntingView.Meters meters = view.meters();
        double hertz = HUM_HERTZ * (1 + meters.shot());
        look.mixer()
                .setDrone(new Drone(
                        hertz,
                        hertz + SOUR_HERTZ * Math.max(meters.lose(), meters.spook()),
                        chasing ? HUM_GAIN : 0,
                        chasing ? WIND_GAIN : 0));
    }
}
