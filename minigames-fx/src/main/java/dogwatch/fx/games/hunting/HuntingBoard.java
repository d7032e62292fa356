package dogwatch.fx.games.hunting;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Effects;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.HeldReading;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.Panorama;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.End;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.sim.offwatch.Goods;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.Node;

/** One hunt on screen: hands each view to the parts that draw it. */
final class HuntingBoard implements Board<HuntingView> {
    private static final double RUNNING_PACE = 520;
    /** The slow speed at which the landscape scrolls under reduced motion. */
    private static final double CALM_PACE = 90;

    private static final double PULL_UP_SECONDS = 0.35;
    private static final double ENDING_SECONDS = 1.8;
    private static final Vec NEWS = new Vec(603, 190);
    private static final double LOOT_PITCH = 76;
    private static final double LOOT_RISE = 190;
    private static final double LOOT_SECONDS = 0.6;
    private static final double COUNT_DROP = 40;

    private final Look look;
    private final Effects effects;
    private final Landscape landscape;
    private final RangeZones zones;
    private final HunterFigure hunter;
    private final QuarryFigure quarry;
    private final Group loot = new Group();
    private final ChaseMeters chaseMeters;
    private final ShotPrompt shotPrompt;
    private final AimingSights aimingSights;
    private final TextPlate news;
    private final HuntingStatus status;
    private final HuntingFeedback feedback;
    private final HuntingInput input;
    private final HeldReading<HuntingView.Zone> zone;
    private final DampedValue pace = new DampedValue(PULL_UP_SECONDS);
    private HuntingView view;
    private double distance;

    HuntingBoard(BoardContext<HuntingAction> context, HuntingView first) {
        look = context.look();
        effects = context.effects();
        view = first;
        Panorama panorama = new Panorama(look, GameView.WIDEST);
        landscape = new Landscape(look, panorama, first.animal().quarry());
        zones = new RangeZones(look, first.range());
        hunter = new HunterFigure(context, first.gun().item());
        quarry = new QuarryFigure(look, first.animal().quarry());
        chaseMeters = new ChaseMeters(look);
        shotPrompt = new ShotPrompt(context);
        aimingSights = new AimingSights(context, first.gun().chance());
        news = Geometry.moved(new TextPlate(look, InstrumentText.ADVICE), NEWS.x(), NEWS.y());
        news.setId("news");
        status = new HuntingStatus(look, first);
        feedback = new HuntingFeedback(context, first, hunter, quarry);
        input = new HuntingInput(context, () -> view, shotPrompt.card(), feedback);
        zone = new HeldReading<>(first.zone());
        panorama.add(zones, quarry, hunter, feedback.tracer(), loot, chaseMeters, shotPrompt, aimingSights, news);
        context.pieces().add(0, panorama);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(HuntingView next) {
        if (next.end() == End.DOWN && view.end() == null) {
            raiseLoot(next);
        }
        view = next;
        feedback.show(next);
    }

    private void raiseLoot(HuntingView ended) {
        for (Goods goods : ended.loot()) {
            TextPlate count = new TextPlate(look, InstrumentText.ADVICE).say(String.valueOf(goods.count()), Tone.TEXT);
            Group prize =
                    new Group(look.sprites().centred(GoodsArt.of(goods.item())), Geometry.moved(count, 0, COUNT_DROP));
            loot.getChildren()
                    .add(Geometry.moved(
                            prize, (loot.getChildren().size() - (ended.loot().size() - 1) / 2.0) * LOOT_PITCH, 0));
        }
        Geometry.moved(loot, ended.animal().runner().x(), HuntingArt.TRACK - LOOT_RISE / 2);
        effects.tween(
                LOOT_SECONDS,
                done -> loot.setTranslateY(HuntingArt.TRACK - Numbers.lerp(LOOT_RISE / 2, LOOT_RISE, Ease.snap(done))));
    }

    @Override
    public void frame(double seconds) {
        distance += seconds
                * pace.follow(view.stage() == Stage.CHASE ? 1 : 0, seconds)
                * (look.reducedMotion() ? CALM_PACE : RUNNING_PACE);
        HuntingView.Zone lit = zone.follow(view.zone(), seconds);
        landscape.draw(distance);
        zones.draw(view, lit);
        quarry.draw(view, seconds);
        hunter.draw(view, quarry.heart(view), seconds);
        chaseMeters.draw(view, lit);
        shotPrompt.draw(view);
        aimingSights.draw(view);
        End end = view.end();
        news.say(end == null ? "" : look.texts().name("end", end), end == End.DOWN ? Tone.GOOD : Tone.CAUTION);
        status.draw(view);
        feedback.hum(view);
    }

    @Override
    public double endingSeconds() {
        return view.end() == null ? 0 : ENDING_SECONDS;
    }

    @Override
    public Controls controls() {
        return input;
    }
}
