package dogwatch.fx.games.bargain;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealText;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The deals on offer, over the dimmed dungeon. Choices are numbered from the left, and refusing comes last. */
final class OfferPanel extends StackPane {
    static final int NONE = -1;

    /** The seconds before a level-up offer appears, so that the player sees the blow that earned it. */
    private static final double LEVEL_DELAY = 0.35;

    private static final double LIFT = 8;
    private static final double ENTRY_DROP = 28;
    private static final double EMBLEM_RISE = 4;
    private static final double EMBLEM_SECONDS = 2;
    private static final double EDGE = 2;
    private static final double CHOSEN_EDGE = 5;

    private final Look look;
    private final List<DealCard> cards = new ArrayList<>();
    private final List<Region> choices = new ArrayList<>();
    private BargainView.@Nullable Choice shown;
    private int chosen = NONE;
    private double age;
    private boolean peeking;

    OfferPanel(Look look) {
        this.look = look;
        setId("offer");
        setMinSize(BargainLayout.WIDTH, BargainLayout.HEIGHT);
        setMaxSize(BargainLayout.WIDTH, BargainLayout.HEIGHT);
        setVisible(false);
        Stream.of(Sin.values()).map(BargainArt::sin).forEach(look::sprite);
    }

    void show(BargainView view) {
        BargainView.Choice choice = view.offer();
        if (Objects.equals(choice, shown)) {
            return;
        }
        shown = choice;
        age = choice != null && choice.offer().canSkip() ? -LEVEL_DELAY : 0;
        chosen = NONE;
        cards.clear();
        choices.clear();
        getChildren().clear();

        if (choice != null) {
            getChildren().add(page(view, choice));
        }
    }

    private Node page(BargainView view, BargainView.Choice choice) {
        HBox row = new HBox(Boxes.MARGIN);
        row.setAlignment(Pos.CENTER);
        for (DealText dealText : choice.cards()) {
            long held = view.deals().stream()
                    .filter(deal -> deal.card().deal().sin() == dealText.deal().sin())
                    .count();
            DealCard face = new DealCard(look, dealText, held == 0 ? "" : look.text("deal.held", held));
            face.setId("deal-" + cards.size());

            cards.add(face);
        }
        choices.addAll(cards);
        row.getChildren().addAll(cards);
        VBox.setMargin(row, new Insets(Boxes.WIDE, 0, Boxes.GAP, 0));
        boolean forced = choice.offer().mustChoose();
        VBox page = new VBox(
                Boxes.TIGHT,
                Type.TITLE.label(
                        forced
                                ? look.text(
                                        "offer.floor",
                                        view.floor().number(),
                                        look.texts().get(view.floor().title()))
                                : look.text("offer.level", view.hero().level())),
                Type.BODY.label(
                        look.text(forced ? "offer.forced" : "offer.optional"), forced ? Tone.CAUTION : Tone.GOOD),
                row);
        page.setAlignment(Pos.CENTER);
        if (!forced) {
            page.getChildren().add(refusal(view, choice));
        }
        choose(NONE);
        return page;
    }

    private Node refusal(BargainView view, BargainView.Choice choice) {
        int healing = Math.min(
                choice.skipHealing(), view.hero().maxHealth() - view.hero().health());
        StackPane refusal = new StackPane(
                Type.BODY.label(look.text(healing > 0 ? "offer.refuse" : "offer.refuse.unhurt", healing)));
        refusal.setId("refuse");
        refusal.setPadding(new Insets(Boxes.GAP + EDGE, Boxes.MARGIN, Boxes.GAP + EDGE, Boxes.MARGIN));
        refusal.setMinWidth(DealCard.WIDTH);
        refusal.setMaxWidth(USE_PREF_SIZE);
        choices.add(refusal);
        return refusal;
    }

    /** Hides the panel while the player peeks at the dungeon behind it. */
    void setPeeking(boolean aside) {
        peeking = aside;
    }

    int chosen() {
        return chosen;
    }

    void choose(int choice) {
        chosen = choice;
        for (int index = 0; index < cards.size(); index++) {
            cards.get(index).setChosen(index == choice);
        }
        if (choices.size() > cards.size()) {
            boolean refusing = choice == cards.size();
            BargainArt.plate(
                    choices.get(cards.size()),
                    look.color(refusing ? Tone.RAISED : Tone.PANEL),
                    look.color(refusing ? Tone.GOOD : Tone.LINE),
                    refusing ? CHOSEN_EDGE : EDGE);
        }
    }

    int choiceAt(Vec point) {
        Point2D inScene = localToScene(point.x(), point.y());
        return IntStream.range(0, choices.size())
                .filter(index -> choices.get(index)
                        .getLayoutBounds()
                        .contains(choices.get(index).sceneToLocal(inScene)))
                .findFirst()
                .orElse(NONE);
    }

    void frame(double seconds) {
        age += seconds;
        setVisible(shown != null && age >= 0 && !peeking);
        boolean still = look.reducedMotion();
        for (int index = 0; index < cards.size(); index++) {
            double entry = still ? 0 : ENTRY_DROP * (1 - Ease.out(age / (Ease.PANEL + index * Ease.PRESS)));
            cards.get(index).setTranslateY(Math.rint(entry - (index == chosen ? LIFT : 0)));
            cards.get(index).setEmblemLift(still ? 0 : Math.rint(EMBLEM_RISE * Ease.wave(age + index, EMBLEM_SECONDS)));
        }
    }
}
