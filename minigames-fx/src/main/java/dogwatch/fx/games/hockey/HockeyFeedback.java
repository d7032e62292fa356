package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.FeedbackCues;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** Plays sounds and shows spray and floating text for the events on the ice. */
final class HockeyFeedback {
    private static final Sound CLACK = Sound.of(
            Note.of(Wave.SQUARE, 620, 0.04).slidingTo(420).withNoise(0.4).withGain(0.16));
    private static final Sound SLAP =
            Sound.of(Note.of(Wave.SQUARE, 880, 0.09).slidingTo(300).withNoise(0.6));
    private static final Sound THUD =
            Sound.of(Note.of(Wave.TRIANGLE, 150, 0.1).slidingTo(90).withNoise(0.3));
    private static final Sound CRUNCH = Sound.of(
            Note.of(Wave.SQUARE, 130, 0.25).slidingTo(55).withNoise(0.55).withGain(0.4));
    private static final Sound SCRAPE = Sound.of(
            Note.of(Wave.SINE, 1500, 0.2).slidingTo(700).withNoise(0.95).withGain(0.12));
    private static final Sound WHISTLE = Sound.of(
            Note.of(Wave.SINE, 2300, 0.35).withNoise(0.15).withGain(0.12),
            Note.of(Wave.SINE, 2340, 0.35).withGain(0.1));
    private static final Sound HORN = Sound.of(
            Note.of(Wave.SQUARE, 196, 1.1),
            Note.of(Wave.SQUARE, 247, 1.1).withGain(0.18),
            Note.of(Wave.SQUARE, 294, 1.1).withGain(0.14));

    /** The hum of the cooling plant and the murmur of the crowd. */
    private static final Drone MURMUR = new Drone(65, 65.5, 0.015, 0.012);

    private static final double ROAR = 0.07;
    private static final double KNOCK_RADIUS = 22;
    private static final double HIT_RADIUS = 54;
    private static final int LAST_SECONDS = 5;
    private static final Vec OVERHEAD = new Vec(0, -50);

    /** The margin that floating text keeps from the board's sides. */
    private static final double WORD_MARGIN = 110;

    private final Look look;
    private final Effects effects;
    private final FeedbackCues cues;
    private final RinkScenery rinkScenery;
    private final PuckAndGoalies goalies;
    private HockeyView last;

    HockeyFeedback(
            BoardContext<HockeyAction> context, HockeyView first, RinkScenery rinkScenery, PuckAndGoalies goalies) {
        look = context.look();
        effects = context.effects();
        cues = new FeedbackCues(effects, HIT_RADIUS, WORD_MARGIN);
        this.rinkScenery = rinkScenery;
        this.goalies = goalies;
        last = first;
    }

    void show(HockeyView view) {
        if (view.phase() != last.phase()) {
            rinkScenery.announce("");
        }
        if (!view.events().equals(last.events())) {
            RecentEvents.between(last.events(), view.events()).forEach(event -> look.play(answer(event, view)));
        }
        int seconds = HockeyLayout.seconds(view.periodTicks());
        if (seconds < HockeyLayout.seconds(last.periodTicks()) && seconds > 0 && seconds <= LAST_SECONDS) {
            look.play(Sounds.TICK);
        }
        last = view;
    }

    /** Shows the event's visual effect, and returns its sound. */
    private Sound answer(HockeyView.Event event, HockeyView view) {
        Vec at = HockeyLayout.toBoard(event.at());
        int side = TwoASide.sideOf(event.place());
        return switch (event.what()) {
            case PICKED -> Sounds.SNAP;
            case DROP -> cues.rippled(at, Tone.LINE, Sounds.GO);
            case TOUCH -> cues.rippled(at, KNOCK_RADIUS, Tone.MUTED, CLACK);
            case BOARDS -> cues.rippled(at, KNOCK_RADIUS, Tone.MUTED, THUD);
            case SLAP -> cues.sparked(at, Tone.CAUTION, SLAP);
            case LUNGE, SPIN -> cues.rippled(at, Tone.TEXT, SCRAPE);
            case SAVE -> {
                goalies.saved(side);
                yield said(at, "say.save", Tone.TEXT, THUD);
            }
            case GOAL -> {
                effects.celebrate(at, HockeyLayout.toneOf(view, side));
                rinkScenery.stand().cheer(side);
                rinkScenery.announce(look.text(
                        "banner.goal",
                        HockeyLayout.nameIn(look, view, event.place()),
                        look.texts().name("club", HockeyLayout.clubOf(view, side))));
                yield HORN;
            }
            case CHECK -> said(at, "say.check", Tone.TEXT, THUD);
            case KNOCKDOWN -> {
                rinkScenery.stand().cheer(1 - side);
                yield said(at, "say.knockdown", Tone.CAUTION, harmed(at, side, CRUNCH));
            }
            case FROZEN -> {
                rinkScenery.announce(look.text("banner.frozen"));
                yield WHISTLE;
            }
            case OPEN_NETS -> said(at, "say.open_nets", Tone.YELLOW, Sounds.ALERT);
            case HORN -> HORN;
            case GLOVES_OFF, EJECTED -> WHISTLE;
            case JAB -> cues.sparked(FightScene.chinOf(side), Tone.YELLOW, THUD);
            case HAYMAKER ->
                said(
                        FightScene.chinOf(side),
                        "say.haymaker",
                        Tone.CAUTION,
                        harmed(FightScene.chinOf(side), side, CRUNCH));
            case BLOCKED -> said(FightScene.chinOf(side), "say.blocked", Tone.TEXT, CLACK);
        };
    }

    private Sound harmed(Vec at, int side, Sound sound) {
        if (side == TwoASide.HOME) {
            effects.shake();
        }
        return cues.sparked(at, Tone.EMBER, sound);
    }

    private Sound said(Vec at, String key, Tone tone, Sound sound) {
        return cues.said(at.plus(OVERHEAD), look.text(key), tone, sound);
    }

    void murmur() {
        look.mixer()
                .setDrone(new Drone(
                        MURMUR.firstHertz(),
                        MURMUR.secondHertz(),
                        MURMUR.toneGain(),
                        MURMUR.hissGain() + ROAR * rinkScenery.stand().noise()));
    }
}
