package dogwatch.fx.games.races;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.races.BetKind;
import dogwatch.sim.games.races.RacesView;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** The stadium: six lanes from left to right, a crowd, and the commentator's line. */
final class RaceTrack extends Group {
    private static final double FIRST_LANE = 262;
    private static final double LANE = 72;
    private static final double START_X = 70;
    private static final double FINISH_X = 1012;
    private static final double PULL_UP = 94;
    private static final double ROSETTE_X = 1184;
    private static final double TAG_X = 280;
    private static final double STRIDE = 34;
    private static final double DUST_BEHIND = 70;
    private static final double DUST_DROP = 16;
    private static final Vec CALL = new Vec(603, 206);
    private static final Vec CROWD = new Vec(603, 136);
    private static final double CHEER_SECONDS = 0.7;
    private static final double CHEER = 4;
    private static final double PULL_UP_SECONDS = 0.9;

    private final Look look;
    private final Group lanes = new Group();
    private final List<AnimalFigure> animals = new ArrayList<>();
    private final List<Node> dust = new ArrayList<>();
    private final double[] beyond = new double[Runner.FIELD];
    private final Node crowd;
    private final TextPlate call;
    private RacesView view;
    private int rosettes;

    RaceTrack(Look look, RacesView first) {
        this.look = look;
        view = first;
        crowd = FrameSprite.placed(look.sprites().centred(Art.of(RaceTrack.class, "crowd")), CROWD);
        call = FrameSprite.placed(new TextPlate(look, InstrumentText.ADVICE), CALL);
        getChildren().addAll(new Backdrop(look, Art.of(RaceTrack.class, "stadium")), crowd, lanes, call);
        lineUp();
        show(first);
    }

    static Vec finishOf(int lane) {
        return new Vec(FINISH_X, FIRST_LANE + LANE * lane);
    }

    /** Returns the lane of the animal in front. */
    static int leader(RacesView view) {
        return view.home().isEmpty()
                ? view.progress().indexOf(Collections.max(view.progress()))
                : view.home().get(0);
    }

    static boolean away(RacesView view) {
        return view.progress().get(0) > 0;
    }

    private void lineUp() {
        lanes.getChildren().clear();
        animals.clear();
        dust.clear();
        rosettes = 0;
        Arrays.fill(beyond, 0);
        for (int lane = 0; lane < Runner.FIELD; lane++) {
            Runner runner = view.field().get(lane);
            int stake = view.stakeOn(lane, BetKind.WIN) + view.stakeOn(lane, BetKind.PLACE);
            TextPlate tag = new TextPlate(look, InstrumentText.ENGRAVED)
                    .say(
                            look.text(stake > 0 ? "tag.backed" : "tag", AnimalFigure.name(look, runner), stake),
                            stake > 0 ? Tone.YELLOW : Tone.STEEL);
            animals.add(new AnimalFigure(look, runner, lane, 1).limbered());
            dust.add(look.sprites().centred(Art.of(RaceTrack.class, "dust")));
            lanes.getChildren()
                    .addAll(
                            FrameSprite.placed(
                                    tag, new Vec(TAG_X, finishOf(lane).y() + Boxes.GAP)),
                            dust.get(lane),
                            animals.get(lane));
        }
    }

    void show(RacesView next) {
        boolean fresh = next.race() != view.race() || !next.bets().equals(view.bets());
        view = next;
        if (fresh) {
            lineUp();
        }
        for (; rosettes < next.home().size(); rosettes++) {
            lanes.getChildren()
                    .add(BettingCard.rosette(
                            look,
                            rosettes + 1,
                            new Vec(
                                    ROSETTE_X,
                                    finishOf(next.home().get(rosettes)).y())));
        }
        String leader = AnimalFigure.name(look, next.field().get(leader(next)));
        call.say(
                away(next)
                        ? look.text(next.home().isEmpty() ? "call.leads" : "call.wins", leader)
                        : look.text("call.ready"),
                Tone.YELLOW);
    }

    void frame(double age, double seconds) {
        boolean lively = !look.reducedMotion() && view.phase() == RacesView.Phase.RUNNING;
        FrameSprite.placed(crowd, CROWD.plus(new Vec(0, lively && Ease.wave(age, CHEER_SECONDS) > 0.5 ? -CHEER : 0)));
        for (int lane = 0; lane < animals.size(); lane++) {
            double progress = view.progress().get(lane);
            beyond[lane] = progress < 1 ? 0 : Math.min(1, beyond[lane] + seconds / PULL_UP_SECONDS);
            Vec at = new Vec(
                    Numbers.lerp(START_X, FINISH_X, progress) + PULL_UP * beyond[lane] * (1 - beyond[lane] / 2) * 2,
                    finishOf(lane).y());
            boolean running = progress > 0 && beyond[lane] < 1;
            FrameSprite.placed(animals.get(lane), at);
            FrameSprite.placed(dust.get(lane), at.plus(new Vec(-DUST_BEHIND - at.x() % STRIDE / 2, DUST_DROP)))
                    .setVisible(running && lively && at.x() > START_X + STRIDE);
            if (running) {
                animals.get(lane).run(at.x() / STRIDE);
            } else {
                animals.get(lane).stand();
            }
        }
    }
}
