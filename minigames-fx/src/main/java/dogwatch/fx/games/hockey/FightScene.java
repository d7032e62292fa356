package dogwatch.fx.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InfoPage;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.SpectatorStand;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.Bench;
import dogwatch.sim.games.hockey.FightMove;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.HockeyView.Boxer;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.sim.games.hockey.HockeyView.Pose;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;

/** The close-up that a fight cuts to: two boxers side on, their health, the clock and the keys. */
final class FightScene {
    private static final Vec CORNER = new Vec(133, 186);
    private static final Vec STAND = new Vec(134, 278);
    private static final int BLOCKS = 7;
    private static final Vec MIDDLE = new Vec(603, 452);
    private static final double APART = 92;
    private static final Vec HEAD = new Vec(4, -92);
    private static final double HEAD_ZOOM = 1.35;
    private static final double LEAN_SECONDS = 0.1;
    private static final double BOB = 4;
    private static final double BOB_SECONDS = 0.9;
    private static final double FALLEN_DEGREES = 78;
    private static final Vec FALLEN = new Vec(130, 84);
    private static final Vec CLOCK = new Vec(603, 244);
    private static final Vec BANNER = new Vec(603, 636);
    private static final Rectangle2D HEALTH = new Rectangle2D(157, 234, 380, 18);
    private static final Rectangle2D FIRST_BUTTON = new Rectangle2D(149, 484, 210, 48);
    private static final double BUTTON_PITCH = 56;

    private final BoardContext<HockeyAction> context;
    private final Look look;
    private final Group scene;
    private final SpectatorStand stand;
    private final InfoPage gauges;
    private final List<Figure> figures;
    private double clock;

    private record Figure(Group whole, FrameSprite body, FrameSprite head, DampedValue lean, DampedValue fall) {}

    private record Subject(List<Double> healths, List<Boolean> onGuard, int seconds, Phase phase) {}

    FightScene(BoardContext<HockeyAction> context, HockeyView first) {
        this.context = context;
        look = context.look();
        stand = FrameSprite.placed(
                new SpectatorStand(
                        look,
                        BLOCKS,
                        HockeyLayout.toneOf(first, TwoASide.HOME),
                        HockeyLayout.toneOf(first, TwoASide.AWAY)),
                STAND);
        gauges = new InfoPage(look);
        figures = List.of(figure(first, TwoASide.HOME), figure(first, TwoASide.AWAY));
        scene = new Group(
                FrameSprite.placed(new Backdrop(look, HockeyLayout.art("close-up")), CORNER),
                stand,
                figures.get(1).whole(),
                figures.get(0).whole(),
                gauges);
        HockeyLayout.Layer.PAGES.add(context, scene);
    }

    private Figure figure(HockeyView first, int side) {
        Stream.concat(Keys.all(Pose.class).stream(), Stream.of("won"))
                .forEach(pose -> look.sprite(HockeyLayout.kitted(first, side, "boxer", pose)));
        FrameSprite body = new FrameSprite(look);
        FrameSprite head =
                FrameSprite.placed(new FrameSprite(look), new Vec(TwoASide.forward(side) * HEAD.x(), HEAD.y()));
        return new Figure(
                new Group(head, body), body, head, new DampedValue(LEAN_SECONDS), new DampedValue(Ease.PANEL));
    }

    static KeyControl keyOf(FightMove fightMove) {
        return switch (fightMove) {
            case JAB -> KeyControl.ACTION;
            case BLOCK -> KeyControl.DOWN;
            case HAYMAKER -> KeyControl.OPTION;
        };
    }

    static Rectangle2D buttonOf(int side, FightMove fightMove) {
        return onSide(
                side,
                new Rectangle2D(
                        FIRST_BUTTON.getMinX(),
                        FIRST_BUTTON.getMinY() + Keys.position(fightMove) * BUTTON_PITCH,
                        FIRST_BUTTON.getWidth(),
                        FIRST_BUTTON.getHeight()));
    }

    private static Rectangle2D onSide(int side, Rectangle2D left) {
        return side == TwoASide.HOME
                ? left
                : new Rectangle2D(2 * MIDDLE.x() - left.getMaxX(), left.getMinY(), left.getWidth(), left.getHeight());
    }

    /** Returns where a punch lands on that side's boxer. */
    static Vec chinOf(int side) {
        return MIDDLE.plus(new Vec(-TwoASide.forward(side) * APART, HEAD.y()));
    }

    void draw(HockeyView view, double seconds) {
        scene.setVisible(view.phase() == Phase.FIGHT || view.phase() == Phase.EJECTION);
        if (!scene.isVisible()) {
            return;
        }
        clock += seconds;
        List<Boxer> boxers = requireNonNull(view.fight()).boxers();
        for (Boxer boxer : boxers) {
            pose(view, boxer, seconds);
            if (boxer.pose() == Pose.HURT && view.phase() == Phase.FIGHT) {
                stand.cheer(1 - TwoASide.sideOf(boxer.place()));
            }
        }
        stand.frame(seconds);
        Subject subject = new Subject(
                boxers.stream().map(Boxer::health).toList(),
                boxers.stream().map(boxer -> boxer.pose() == Pose.GUARD).toList(),
                HockeyLayout.seconds(view.ticksLeft()),
                view.phase());
        gauges.rebuildIfChanged(subject, () -> {
            boxers.forEach(boxer -> corner(view, boxer));
            boolean on = view.phase() == Phase.FIGHT;
            gauges.centred(InstrumentText.BIG_READOUT, CLOCK, on ? Texts.clock(subject.seconds()) : "", Tone.YELLOW);
            boxers.stream()
                    .filter(boxer -> lost(view, boxer))
                    .forEach(loser -> gauges.put(FrameSprite.placed(
                            new TextPlate(look, InstrumentText.ADVICE)
                                    .say(
                                            look.text("fight.ejected", HockeyLayout.nameIn(look, view, loser.place())),
                                            Tone.YELLOW),
                            BANNER)));
            gauges.put(FrameSprite.placed(
                    new TextPlate(look, InstrumentText.ENGRAVED).say(on ? look.text("fight.advice") : "", Tone.TEXT),
                    BANNER));
        });
    }

    private static boolean lost(HockeyView view, Boxer boxer) {
        return view.benchOf(boxer.place()).shapeIn(boxer.place()).ejected();
    }

    private void pose(HockeyView view, Boxer boxer, double seconds) {
        int side = TwoASide.sideOf(boxer.place());
        int forward = TwoASide.forward(side);
        Figure figure = figures.get(side);
        boolean over = view.phase() == Phase.EJECTION;
        double fall = figure.fall().follow(lost(view, boxer) ? 1 : 0, seconds);
        double lean = figure.lean().follow(over ? 0 : leanOf(boxer.pose()), seconds);
        double bob = fall > 0 ? 0 : BOB * Ease.wave(clock + side * BOB_SECONDS / 2, BOB_SECONDS);
        figure.body()
                .show(HockeyLayout.kitted(
                        view,
                        side,
                        "boxer",
                        over && fall == 0 ? "won" : Keys.of(over ? Pose.STAGGERED : boxer.pose())));
        figure.head().show(HockeyLayout.faceIn(view, boxer.place()).zoomed(HEAD_ZOOM));
        FrameSprite.placed(
                        figure.whole(),
                        MIDDLE.plus(new Vec(forward * (lean - APART - fall * FALLEN.x()), bob + fall * FALLEN.y())))
                .setRotate(-forward * fall * FALLEN_DEGREES);
    }

    /** Returns how far the pose leans towards the other boxer. */
    private static double leanOf(Pose pose) {
        return switch (pose) {
            case GUARD, BLOCKING -> 0;
            case JABBING, JABBED -> Boxes.WIDE;
            case SWUNG -> Boxes.MARGIN;
            case WINDING_UP, HURT, STAGGERED -> -Boxes.WIDE;
        };
    }

    private void corner(HockeyView view, Boxer boxer) {
        int side = TwoASide.sideOf(boxer.place());
        Rectangle2D bar = onSide(side, HEALTH);
        Seat seat = view.seating().inChargeOf(boxer.place());
        Optional<LocalPlayer> player = context.seating().playerIn(seat);
        String name = HockeyLayout.nameIn(look, view, boxer.place());
        gauges.bar(bar, boxer.health() / Bench.FULL_HEALTH, Tone.ofHealth(boxer.health()));
        gauges.from(
                InstrumentText.ADVICE,
                new Vec(bar.getMinX(), bar.getMinY() - Boxes.GAP),
                player.map(person -> look.text("tag.player", look.texts().name("player", person), name))
                        .orElse(name),
                player.map(Tone::of).orElse(HockeyLayout.toneOf(view, side)));
        gauges.upTo(
                InstrumentText.READOUT,
                new Vec(bar.getMaxX(), bar.getMinY() - Boxes.GAP),
                String.valueOf((int) Math.ceil(boxer.health())),
                Tone.TEXT);
        if (player.isPresent() && view.phase() == Phase.FIGHT) {
            for (FightMove fightMove : FightMove.values()) {
                gauges.button(
                        buttonOf(side, fightMove),
                        look.text(
                                "with_key",
                                look.texts().name("blow", fightMove),
                                context.keyName(seat, keyOf(fightMove))),
                        Tone.of(player.get()),
                        boxer.pose() == Pose.GUARD);
            }
        }
    }
}
