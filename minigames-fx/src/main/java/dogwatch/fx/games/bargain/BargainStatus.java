package dogwatch.fx.games.bargain;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealText;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The panel beside the board that shows the hero's statistics and deals. */
final class BargainStatus extends VBox {
    private static final int SEGMENTS = 20;
    private static final double METER_HEIGHT = 10;
    private static final double DEAL_HEIGHT = 23;
    private static final double EMBLEM_ZOOM = 0.25;
    private static final double PERCENT = 100;

    /** A labelled number above a bar. */
    private static final class Gauge extends VBox {
        private final Label name = Type.BODY.label("");
        private final Label figure = Type.FIGURE.label("");
        private final Meter meter = new Meter(SEGMENTS, BoardContext.STATUS_WIDTH, METER_HEIGHT);

        Gauge() {
            super(Boxes.TIGHT);
            getChildren().addAll(Boxes.row(Boxes.GAP, name, Boxes.spring(), Boxes.unsqueezed(figure)), meter);
        }

        void show(String words, String amount, double share, Tone tone) {
            name.setText(words);
            figure.setText(amount);
            tone.on(meter.showing(share));
        }
    }

    private final Look look;
    private final InspectTarget inspectTarget;
    private final Label depth = Type.NOTE.label("");
    private final Label place = Type.HEADING.label("", Tone.VIOLET);
    private final Gauge health = new Gauge();
    private final Gauge candle = new Gauge();
    private final Gauge level = new Gauge();
    private final Label attack = Type.BODY.label("");
    private final Label gold = Type.BODY.label("", Tone.YELLOW);
    private final Label dealsHeading = Type.NOTE.label("");
    private final VBox deals = new VBox();
    private final List<Label> counters = new ArrayList<>();
    private final Label seed = Type.SMALL_FIGURE.label("");

    BargainStatus(Look look, InspectTarget inspectTarget) {
        super(Boxes.GAP + Boxes.TIGHT);
        this.look = look;
        this.inspectTarget = inspectTarget;
        setId("bargain-status");
        getChildren()
                .addAll(
                        new VBox(Boxes.TIGHT, depth, place),
                        health,
                        candle,
                        level,
                        Boxes.row(Boxes.GAP, attack, Boxes.spring(), gold),
                        new VBox(Boxes.TIGHT, dealsHeading, deals),
                        seed);
        Boxes.wide(this, BoardContext.STATUS_WIDTH);
    }

    void show(BargainView view) {
        BargainView.Hero hero = view.hero();
        BargainView.Floor floor = view.floor();
        double life = (double) Math.max(0, hero.health()) / hero.maxHealth();
        boolean low = floor.candle() <= floor.lowCandle();
        boolean topLevel = hero.nextLevelAt() == 0;
        depth.setText(look.text("status.floor", floor.number(), BargainOptions.FLOORS, view.turn()));
        place.setText(look.texts().get(floor.title()));
        health.show(
                look.text("status.health"),
                Math.max(0, hero.health()) + "/" + hero.maxHealth(),
                life,
                Tone.ofHealth(PERCENT * life));
        candle.show(
                look.text(low ? "status.candle.low" : "status.candle"),
                Integer.toString(floor.candle()),
                (double) floor.candle() / floor.fullCandle(),
                low ? Tone.DANGER : Tone.YELLOW);
        level.show(
                look.text("status.level", hero.level()),
                hero.experience() + (topLevel ? "" : "/" + hero.nextLevelAt()),
                topLevel ? 1 : (double) hero.experience() / hero.nextLevelAt(),
                Tone.INFO);
        attack.setText(look.text(hero.wading() ? "status.attack.wading" : "status.attack", hero.attack()));
        gold.setText(look.text("status.gold", hero.gold()));
        dealsHeading.setText(look.text("status.deals", view.deals().size()));
        seed.setText(look.text("status.seed", view.seed()));
        for (int index = 0; index < view.deals().size(); index++) {
            BargainView.Held held = view.deals().get(index);
            if (index == counters.size()) {
                addDeal(held.card(), index);
            }
            counters.get(index).setText(held.counterLabel() == null ? "" : Integer.toString(held.counter()));
        }
    }

    private void addDeal(DealText dealText, int index) {
        Sin sin = dealText.deal().sin();
        Label counter = Type.SMALL_FIGURE.label("", BargainArt.tone(sin));
        HBox row = Boxes.row(
                Boxes.GAP,
                look.sprite(BargainArt.sin(sin).zoomed(EMBLEM_ZOOM)),
                Type.BODY.label(look.texts().get(dealText.name())),
                Boxes.spring(),
                counter);
        row.setId("held-" + index);
        row.setMinHeight(DEAL_HEIGHT);
        row.setPadding(new Insets(0, Boxes.TIGHT, 0, 0));
        row.setOnMouseEntered(event -> inspectTarget.hoverDeal(index));
        row.setOnMouseExited(event -> inspectTarget.clear());
        counters.add(counter);
        deals.getChildren().add(row);
    }

    void highlight(OptionalInt deal) {
        for (int index = 0; index < counters.size(); index++) {
            ((Region) deals.getChildren().get(index))
                    .setBackground(
                            deal.equals(OptionalInt.of(index))
                                    ? Background.fill(look.color(Tone.LINE))
                                    : Background.EMPTY);
        }
    }
}
