package dogwatch.fx.games.fishing;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.FishingView.Angler;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** Plays sounds and shows spray and floating text for what happens to the hooks. */
final class FishingFeedback {
    private static final Sound CAST =
            Sound.of(Note.of(Wave.SINE, 500, 0.3).slidingTo(1400).withNoise(0.6).withGain(0.15));
    private static final Sound SPLASH =
            Sound.of(Note.of(Wave.SINE, 420, 0.35).slidingTo(120).withNoise(0.75));
    private static final Sound BITE = Sound.of(
            Note.of(Wave.SINE, 180, 0.12).slidingTo(520).withGain(0.4),
            Note.of(Wave.TRIANGLE, 784, 0.25).after(0.1));
    private static final Sound SNAP =
            Sound.of(Note.of(Wave.SQUARE, 1500, 0.25).slidingTo(200).after(0.15));
    private static final Sound DEEP_CALL =
            Sound.of(Note.of(Wave.SINE, 70, 1.1).slidingTo(130).withGain(0.5));
    private static final Sound SWISH =
            Sound.of(Note.of(Wave.SINE, 300, 0.08).slidingTo(460).withNoise(0.6).withGain(0.06));

    private static final int METRES_PER_CHIME = 30;
    private static final double REEL_HERTZ = 60;
    private static final double HERTZ_PER_SPEED = 0.2;
    private static final double REEL_BEAT_HERTZ = 9;
    private static final double REEL_GAIN = 0.04;
    private static final double WASH_GAIN = 0.015;
    private static final double RIPPLE_RADIUS = 80;
    /** Keeps floating words inside the board. */
    private static final Vec WORD_MARGIN = new Vec(190, 120);

    private static final double WORD_RISE = 70;

    private final Look look;
    private final Effects effects;
    private FishingView last;
    private int chimes;
    private String news = "";

    FishingFeedback(BoardContext<FishingAction> context, FishingView first) {
        look = context.look();
        effects = context.effects();
        last = first;
        chimes = chimesAt(first);
    }

    /** Returns how the last cast ended, for the card between casts. */
    String news() {
        return news;
    }

    void show(FishingView view) {
        if (view.stage() != last.stage()) {
            stageBegan(view);
        }
        for (int seat = 0; seat < view.anglers().size(); seat++) {
            follow(last.anglers().get(seat), view.anglers().get(seat), view, FishingArt.tone(seat));
        }
        if (view.stage() == Stage.SINKING && chimesAt(view) > chimes) {
            chimes = chimesAt(view);
            look.play(Sounds.progress(chimes));
            say(new Vec(FishingView.WIDTH / 2, 0), look.text("metres", chimes * METRES_PER_CHIME), Tone.INFO);
        }
        last = view;
    }

    private static int chimesAt(FishingView view) {
        return FishingView.metres(DepthGauge.depth(view)) / METRES_PER_CHIME;
    }

    private void stageBegan(FishingView view) {
        if (view.stage() == Stage.SINKING) {
            chimes = 0;
            look.play(CAST);
        } else if (view.stage() == Stage.BOTTOM) {
            look.play(DEEP_CALL);
            view.fish()
                    .forEach(fish ->
                            effects.ripple(FishingArt.onBoard(fish.at(), view), fish.length() / 2.0, Tone.VIOLET));
        }
    }

    private void follow(Angler before, Angler now, FishingView view, Tone tone) {
        Vec at = FishingArt.onBoard(now.at(), view);
        if (now.state() == FishingView.State.SEEKING
                && before.at().y() < 0
                && now.at().y() >= 0) {
            look.play(SPLASH);
            effects.sparks(at, Tone.INFO);
        }
        if (now.state() == before.state()) {
            return;
        }
        Fish fish = now.fish();
        switch (now.state()) {
            case WAITING -> {
                look.play(BITE);
                effects.sparks(at, tone);
                say(at, look.text("bite"), tone);
            }
            case RISING -> {
                look.play(Sounds.GO);
                effects.ripple(at, RIPPLE_RADIUS, tone);
            }
            case LANDED ->
                landed(
                        FishingArt.describe(look, requireNonNull(fish)),
                        at,
                        before.state() == FishingView.State.WAITING);
            case SNAGGED -> snagged(now, at, now.hooksLost() > before.hooksLost());
            case EMPTY -> {
                news = look.text("news.empty");
                look.play(Sounds.ERROR);
                say(at, news, Tone.CAUTION);
            }
            case NO_HOOK, DRY, SEEKING -> {}
        }
    }

    private void landed(String fish, Vec at, boolean winched) {
        news = look.text("news.landed", fish);
        look.play(SPLASH);
        look.play(Sounds.progress(last.landed().size() + last.supplies().casts()));
        effects.sparks(inside(at), Tone.GOOD);
        say(at, look.text(winched ? "winched" : "landed"), Tone.GOOD);
    }

    private void snagged(Angler angler, Vec at, boolean hookLost) {
        news = look.text(
                hookLost ? "news.hook_lost" : "news.snagged",
                FishingView.metres(angler.at().y()));
        look.play(Sounds.ERROR);
        if (hookLost) {
            look.play(SNAP);
        }
        effects.shake();
        effects.ripple(at, RIPPLE_RADIUS, Tone.DANGER);
        say(at, look.text(hookLost ? "hook_lost" : "snagged"), Tone.DANGER);
    }

    private void say(Vec at, String words, Tone tone) {
        effects.floating(inside(new Vec(at.x(), at.y() - WORD_RISE)), words, tone);
    }

    private static Vec inside(Vec at) {
        return new Vec(
                Numbers.clamp(at.x(), WORD_MARGIN.x(), FishingView.WIDTH - WORD_MARGIN.x()),
                Numbers.clamp(at.y(), WORD_MARGIN.y() + WORD_RISE / 2, FishingView.HEIGHT));
    }

    void steered() {
        look.play(SWISH);
    }

    /** Updates the background sound: the wash of the water, and a reel hum that rises with speed. */
    void hum(FishingView view) {
        double hertz = REEL_HERTZ + HERTZ_PER_SPEED * Math.abs(view.speed());
        look.mixer().setDrone(new Drone(hertz, hertz + REEL_BEAT_HERTZ, view.speed() == 0 ? 0 : REEL_GAIN, WASH_GAIN));
    }
}
