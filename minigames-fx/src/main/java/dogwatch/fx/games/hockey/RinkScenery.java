package dogwatch.fx.games.hockey;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InfoPage;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.SpectatorStand;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.Bench;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.text.Font;

/** The scenery round the ice: the stands, scoreboard, benches, goal lamps and announcer's banner. */
final class RinkScenery {
    private static final int BLOCKS = 9;
    private static final Vec STAND = new Vec(0, 28);
    private static final Vec SCOREBOARD = new Vec(603, 62);
    private static final double TEAM_OFFSET = 162;
    private static final Vec HEADING = new Vec(0, -16);
    private static final Vec FIGURE = new Vec(0, 32);
    private static final double FIGURE_SIZE = 46;
    private static final Vec BENCH = new Vec(603, 154);
    private static final double BENCH_NEAR = 223;
    private static final double BENCH_PITCH = 50;
    private static final double BENCH_ZOOM = 0.58;
    private static final Vec LAMP = new Vec(572, -132);
    private static final Vec BANNER = new Vec(603, 300);

    private final Look look;
    private final SpectatorStand stand;
    private final InfoPage scores;
    private final InfoPage benches;
    private final FrameSprite lamp;
    private final TextPlate banner;
    private String cause = "";

    private record Scores(int home, int away, int period, int seconds) {}

    RinkScenery(BoardContext<HockeyAction> context, HockeyView first) {
        look = context.look();
        stand = FrameSprite.placed(
                new SpectatorStand(
                        look,
                        BLOCKS,
                        HockeyLayout.toneOf(first, TwoASide.HOME),
                        HockeyLayout.toneOf(first, TwoASide.AWAY)),
                STAND);
        scores = new InfoPage(look);
        benches = new InfoPage(look);
        lamp = new FrameSprite(look);
        banner = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), BANNER);
        look.sprite(HockeyLayout.art("lamp"));
        HockeyLayout.Layer.HALL.add(
                context,
                new Backdrop(look, HockeyLayout.art("arena")),
                stand,
                FrameSprite.placed(look.sprites().centred(HockeyLayout.art("scoreboard")), SCOREBOARD),
                scores,
                benches,
                lamp);
        HockeyLayout.Layer.TAGS.add(context, banner);
    }

    SpectatorStand stand() {
        return stand;
    }

    /** Sets the banner's text for the stoppage that has just begun. */
    void announce(String words) {
        cause = words;
    }

    void draw(HockeyView view, double seconds) {
        stand.frame(seconds);
        Scores now = new Scores(
                view.goals(TwoASide.HOME),
                view.goals(TwoASide.AWAY),
                view.period(),
                HockeyLayout.seconds(view.periodTicks()));
        scores.rebuildIfChanged(now, () -> writeScores(view, now));
        benches.rebuildIfChanged(
                view.benches(),
                () -> IntStream.of(TwoASide.HOME, TwoASide.AWAY).forEach(side -> seatBench(view, side)));
        lamp.show(view.phase() == Phase.GOAL ? HockeyLayout.art("lamp") : null);
        if (view.phase() == Phase.GOAL) {
            FrameSprite.placed(
                    lamp,
                    HockeyLayout.toBoard(new Vec(
                            Math.copySign(LAMP.x(), view.ice().puck().at().x()), LAMP.y())));
        }
        banner.say(
                switch (view.phase()) {
                    case GOAL, FACE_OFF -> cause.isEmpty() ? look.text("banner.face_off") : cause;
                    case GLOVES_OFF -> look.text("banner.gloves_off");
                    case HORN -> look.text("banner.horn");
                    case TABLE, LINE_UP, PLAY, FIGHT, EJECTION, OVER -> "";
                },
                Tone.YELLOW);
    }

    private void writeScores(HockeyView view, Scores now) {
        for (int side : List.of(TwoASide.HOME, TwoASide.AWAY)) {
            Vec middle = SCOREBOARD.minus(new Vec(TwoASide.forward(side) * TEAM_OFFSET, 0));
            window(
                    middle,
                    look.texts().name("club", HockeyLayout.clubOf(view, side)),
                    String.valueOf(view.goals(side)),
                    HockeyLayout.toneOf(view, side));
        }
        window(
                SCOREBOARD,
                now.period() > HockeyView.PERIODS
                        ? look.text("score.sudden_death")
                        : look.text("score.period", now.period()),
                Texts.clock(now.seconds()),
                Tone.YELLOW);
    }

    private void window(Vec middle, String heading, String figure, Tone tone) {
        scores.centred(InstrumentText.ENGRAVED, middle.plus(HEADING), heading, Tone.TEXT);
        scores.put(InstrumentText.BIG_READOUT.centred(middle.plus(FIGURE), figure, look.color(tone)))
                .setFont(Font.font(Theme.FIGURE_FONT, FIGURE_SIZE));
    }

    private void seatBench(HockeyView view, int side) {
        Bench bench = view.benches().get(side);
        for (int skater = 0; skater < Club.SKATERS; skater++) {
            Vec seat = BENCH.minus(new Vec(TwoASide.forward(side) * (BENCH_NEAR + skater * BENCH_PITCH), 0));
            if (!bench.onIce().contains(skater)) {
                benches.picture(
                        Athletes.face(HockeyLayout.clubOf(view, side), skater).zoomed(BENCH_ZOOM), seat);
            }
            if (bench.shapes().get(skater).ejected()) {
                benches.picture(HockeyLayout.art("out"), seat);
            }
        }
    }
}
