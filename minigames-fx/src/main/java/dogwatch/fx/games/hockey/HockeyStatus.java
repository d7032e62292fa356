package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.hockey.Bench;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyOptions;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The panel beside the rink: the condition of each skater on the ice, the saves and the fights. */
final class HockeyStatus extends VBox {
    private static final int SEGMENTS = 20;
    private static final double METER_WIDTH = 220;
    private static final double METER_HEIGHT = 8;
    private static final double FACE_ZOOM = 0.75;

    private final BoardContext<HockeyAction> context;
    private final Look look;
    private List<Bench> shown = List.of();

    HockeyStatus(BoardContext<HockeyAction> context) {
        super(Boxes.GAP);
        this.context = context;
        look = context.look();
        setId("hockey-status");
    }

    void draw(HockeyView view) {
        if (view.benches().equals(shown)) {
            return;
        }
        shown = view.benches();
        getChildren().clear();
        for (int side : List.of(TwoASide.HOME, TwoASide.AWAY)) {
            Club club = HockeyLayout.clubOf(view, side);
            getChildren()
                    .add(Type.BODY.paragraph(
                            look.text(
                                    side == TwoASide.HOME ? "status.home" : "status.away",
                                    look.texts().name("club", club)),
                            Athletes.toneOf(club)));
            IntStream.of(TwoASide.leaderOf(side), TwoASide.leaderOf(side) + 1)
                    .filter(place -> view.benchOf(place).numberIn(place) != Bench.NOBODY)
                    .forEach(place -> getChildren().add(row(view, place)));
            getChildren()
                    .add(Type.NOTE.paragraph(look.text(
                            "status.saves",
                            Athletes.name(look, club.goalie()),
                            shown.get(side).sheet().saves())));
        }
        getChildren()
                .add(Type.BODY.paragraph(look.text(
                        "status.fights", view.fights(), view.options().fights().most())));
    }

    private Node row(HockeyView view, int place) {
        Bench.Shape shape = view.benchOf(place).shapeIn(place);
        HockeyOptions.Fights fights = view.options().fights();
        String knockdowns = view.fights() < fights.most()
                ? look.text("status.knockdowns", shape.knockdowns(), fights.knockdowns())
                : look.texts().name("role", view.skaterIn(place).role());
        return Boxes.row(
                Boxes.GAP,
                look.sprite(HockeyLayout.faceIn(view, place).zoomed(FACE_ZOOM)),
                new VBox(
                        Boxes.TIGHT,
                        Type.BODY.paragraph(
                                HockeyLayout.tagOf(context, view, place),
                                Athletes.playerIn(context, view.seating(), place)
                                        .map(Tone::of)
                                        .orElse(Tone.TEXT)),
                        Tone.ofHealth(shape.health())
                                .on(new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT))
                                .showing(shape.health() / Bench.FULL_HEALTH),
                        Type.NOTE.paragraph(knockdowns)));
    }
}
