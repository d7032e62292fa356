package dogwatch.fx.games.cooking;

import dogwatch.sim.games.cooking.CookingOptions;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.CookingView.Finished;
import dogwatch.sim.games.cooking.CookingView.Piece;
import dogwatch.sim.games.cooking.CookingView.Stage;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.Portion;
import dogwatch.sim.offwatch.Meal;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The panel beside the galley: the mark so far, and the state of each ingredient. */
final class CookingStatus extends VBox {
    private static final int SEGMENTS = 20;
    private static final double METER_WIDTH = 280;
    private static final double METER_HEIGHT = 12;
    private static final double PICTURE_ZOOM = 0.8;
    private static final double PICTURE_WIDTH = 44;

    private record Row(Node node, FoodPicture picture, Label name, Label state) {}

    private final Look look;
    private final Label mark = Type.BIG_FIGURE.label("");
    private final Label caption = Type.NOTE.paragraph("");
    private final Meter meter = Tone.EMBER.on(new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT));
    private final Label foot = Type.NOTE.paragraph("");
    private final List<Row> rows = new ArrayList<>();
    private @Nullable List<Portion> markedChoice;
    private @Nullable Meal markedMeal;
    private @Nullable Stage markedStage;

    CookingStatus(Look look) {
        super(Boxes.GAP);
        this.look = look;
        setId("cook-status");
        getChildren().addAll(Boxes.row(Boxes.WIDE, Boxes.unsqueezed(mark), caption), meter);
        for (int place = 0; place < CookingOptions.MOST_PORTIONS; place++) {
            FoodPicture picture = new FoodPicture(look, PICTURE_ZOOM);
            Label name = Type.BODY.paragraph("");
            Label state = Type.NOTE.paragraph("", Tone.MUTED);
            Row row = new Row(
                    Boxes.row(Boxes.GAP, Boxes.wide(new StackPane(picture), PICTURE_WIDTH), new VBox(name, state)),
                    picture,
                    name,
                    state);
            rows.add(row);
            getChildren().add(row.node());
        }
        getChildren().add(foot);
    }

    void draw(CookingView view) {
        if (!view.chosen().equals(markedChoice)
                || !Objects.equals(view.meal(), markedMeal)
                || view.stage() != markedStage) {
            markedChoice = view.chosen();
            markedMeal = view.meal();
            markedStage = view.stage();
            drawMark(view);
        }
        List<Piece> entered = Stream.concat(view.finished().stream().map(Finished::piece), view.flying().stream())
                .sorted(Comparator.comparingInt(Piece::id))
                .toList();
        List<Portion> waiting = new ArrayList<>(view.chosen());
        entered.forEach(piece -> waiting.remove(piece.portion()));
        for (int place = 0; place < rows.size(); place++) {
            Boxes.show(rows.get(place).node(), place < view.chosen().size());
            if (place < entered.size()) {
                drawPiece(rows.get(place), entered.get(place), view);
            } else if (place < view.chosen().size()) {
                Portion portion = waiting.get(place - entered.size());
                String time =
                        Texts.decimal(view.options().foodOf(portion.item()).cookSeconds());
                fill(rows.get(place), portion, Doneness.RAW, look.text("status.takes", time), Tone.MUTED);
            }
        }
    }

    private void drawMark(CookingView view) {
        boolean choosing = view.stage() == Stage.CHOOSING;
        int figure = choosing ? view.bestMark() : view.mark();
        Meal meal = view.meal();
        mark.setText(String.valueOf(figure));
        meter.showing((double) figure / Meal.FULL);
        caption.setText(look.text(
                choosing ? "status.best" : "status.mark",
                view.options().marking().success()));
        foot.setText(
                view.stage() == Stage.DONE && meal != null
                        ? look.text(
                                "status.dish",
                                look.texts().name("recipe", meal.recipe()),
                                meal.shelfMinutes(),
                                meal.hunger(),
                                meal.price(),
                                meal.harm())
                        : look.text(choosing ? "status.choose" : "status.fry"));
    }

    private void drawPiece(Row row, Piece piece, CookingView view) {
        Doneness doneness = piece.doneness(view.options().timing());
        String state = look.texts().name("doneness", doneness);
        if (view.finished().contains(new Finished(piece, false))) {
            fill(row, piece.portion(), Doneness.BURNT, look.text("say.lost"), Tone.DANGER);
        } else {
            fill(
                    row,
                    piece.portion(),
                    doneness,
                    view.flying().contains(piece) ? state : look.text("status.served", state),
                    CookingLayout.toneOf(doneness));
        }
    }

    private void fill(Row row, Portion portion, Doneness doneness, String state, Tone tone) {
        row.picture().show(portion, doneness);
        row.name().setText(CookingLayout.nameOf(look, portion));
        tone.on(row.state()).setText(state);
    }
}
