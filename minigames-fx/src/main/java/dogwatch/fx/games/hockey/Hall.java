package dogwatch.fx.games.hockey;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.CelSprite;
import dogwatch.fx.instruments.Lettering;
import dogwatch.fx.instruments.Placard;
import dogwatch.fx.instruments.Plaque;
import dogwatch.fx.instruments.Stand;
import dogwatch.sim.deck.cup.Club;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.Bench;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.text.Font;

/** All round the ice: the stands, the scoreboard, the benches, the goal lamps and the announcer's banner. */
final class Hall {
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
    private final Stand stand;
    private final Placard scores;
    private final Placard benches;
    private final CelSprite lamp;
    private final Plaque banner;
    private String cause = "";

    private record Scores(int home, int away, int period, int seconds) {}

    Hall(BoardContext<HockeyAction> context, HockeyView first) {
        look = context.look();
        stand = CelSprite.placed(
                new Stand(look, BLOCKS, Arena.toneOf(first, TwoASide.HOME), Arena.toneOf(first, TwoASide.AWAY)), STAND);
        scores = new Placard(look);
        benches = new Placard(look);
        lamp = new CelSprite(look);
        banner = CelSprite.placed(new Plaque(look, Lettering.ADVICE), BANNER);
        look.sprite(Arena.art("lamp"));
        Arena.Layer.HALL.add(
                context,
                new Backdrop(look, Arena.art("arena")),
                stand,
                CelSprite.placed(look.sprites().centred(Arena.art("scoreboard")), SCOREBOARD),
                scores,
                benches,
                lamp);
        Arena.Layer.TAGS.add(context, banner);
    }

    Stand stand() {
        return stand;
    }

    /** The words for the stoppage that has just begun. */
    void announce(String words) {
        cause = words;
    }

    void draw(HockeyView view, double seconds) {
        stand.frame(seconds);
        Scores now = new Scores(
                view.goals(TwoASide.HOME), view.goals(TwoASide.AWAY), view.period(), Arena.seconds(view.periodTicks()));
        scores.tell(now, () -> writeScores(view, now));
        benches.tell(
                view.benches(),
                () -> IntStream.of(TwoASide.HOME, TwoASide.AWAY).forEach(side -> seatBench(view, side)));
        lamp.show(view.phase() == Phase.GOAL ? Arena.art("lamp") : null);
        if (view.phase() == Phase.GOAL) {
            CelSprite.placed(
                    lamp,
                    Arena.toBoard(new Vec(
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
                    look.texts().name("club", Arena.clubOf(view, side)),
                    String.valueOf(view.goals(side)),
                    Arena.toneOf(view, side));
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
        scores.centred(Lettering.ENGRAVED, middle.plus(HEADING), heading, Tone.TEXT);
        scores.put(Lettering.BIG_READOUT.centred(middle.plus(FIGURE), figure, look.color(tone)))
                .setFont(Font.font(Theme.FIGURE_FONT, FIGURE_SIZE));
    }

    private void seatBench(HockeyView view, int side) {
        Bench bench = view.benches().get(side);
        for (int skater = 0; skater < Club.SKATERS; skater++) {
            Vec seat = BENCH.minus(new Vec(TwoASide.forward(side) * (BENCH_NEAR + skater * BENCH_PITCH), 0));
            if (!bench.onIce().contains(skater)) {
                benches.picture(Athletes.face(Arena.clubOf(view, side), skater).zoomed(BENCH_ZOOM), seat);
            }
            if (bench.shapes().get(skater).ejected()) {
                benches.picture(Arena.art("out"), seat);
            }
        }
    }
}
