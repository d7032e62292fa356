package dogwatch.fx.games.farming;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The panel beside the bay: the harvest, what each farmer holds, and what the field needs. */
final class FarmingStatus extends VBox {
    private static final int SEGMENTS = 20;
    private static final double METER_WIDTH = 280;
    private static final double METER_HEIGHT = 12;
    private static final double TOOL_ZOOM = 0.7;
    private static final double TOOL_WIDTH = 46;
    private static final double BUBBLE_ZOOM = 0.8;

    private record Row(FrameSprite picture, Label tool, Label seed) {}

    private final BoardContext<FarmingAction> context;
    private final Look look;
    private final Label picked = Type.BIG_FIGURE.label("");
    private final Meter meter = Tone.GOOD.on(new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT));
    private final Label thirsty = Type.BODY.label("");
    private final Label ripe = Type.BODY.label("");
    private final Label varmints = Type.BODY.label("");
    private final Label losses = Type.NOTE.paragraph("");
    private final List<Row> rows = new ArrayList<>();

    FarmingStatus(BoardContext<FarmingAction> context, FarmingView first) {
        super(Boxes.GAP);
        this.context = context;
        look = context.look();
        setId("farm-status");
        getChildren()
                .addAll(
                        Boxes.row(
                                Boxes.WIDE,
                                picked,
                                Type.NOTE.paragraph(
                                        look.text("status.target", first.tally().target()))),
                        meter);
        for (int seat = 0; seat < first.farmers().size(); seat++) {
            Row row = new Row(
                    new FrameSprite(look),
                    Type.BODY.paragraph("", FarmingLayout.toneOf(seat)),
                    Type.NOTE.paragraph(""));
            rows.add(row);
            getChildren()
                    .add(Boxes.row(
                            Boxes.GAP,
                            Boxes.wide(new StackPane(row.picture()), TOOL_WIDTH),
                            new VBox(row.tool(), row.seed())));
        }
        getChildren().addAll(need("thirsty", thirsty), need("ready", ripe), need("bitten", varmints), losses);
    }

    private Node need(String bubble, Label words) {
        return Boxes.row(
                Boxes.GAP,
                Boxes.wide(new StackPane(look.sprite(FarmingLayout.art(bubble).zoomed(BUBBLE_ZOOM))), TOOL_WIDTH),
                words);
    }

    void draw(FarmingView view) {
        FarmingView.Tally tally = view.tally();
        picked.setText(String.valueOf(tally.picked()));
        meter.showing((double) tally.picked() / tally.target());
        for (int seat = 0; seat < rows.size(); seat++) {
            FarmingView.Farmer farmer = view.farmers().get(seat);
            Row row = rows.get(seat);
            row.picture().show(FarmingLayout.art(farmer.tool()).zoomed(TOOL_ZOOM));
            row.tool()
                    .setText(look.text(
                            "status.holds",
                            FarmingLayout.nameOf(context, seat),
                            look.texts().name("tool", farmer.tool())));
            row.seed()
                    .setText(look.text(
                            "goods.count",
                            view.seedsOf(farmer.seed()),
                            look.texts().name("item", farmer.seed())));
        }
        thirsty.setText(look.text(
                "status.thirsty",
                view.plants().stream().filter(PlotPiece::thirsty).count()));
        ripe.setText(look.text(
                "status.ripe",
                view.plants().stream().filter(FarmingView.Plant::ripe).count()));
        varmints.setText(look.text("status.varmints", view.varmints().size()));
        losses.setText(look.text("status.losses", tally.parched(), tally.eaten(), tally.felled()));
    }
}
