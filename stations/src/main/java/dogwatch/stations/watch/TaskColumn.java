package dogwatch.stations.watch;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.commands.HostCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.Interpolator;
import javafx.animation.TranslateTransition;
import javafx.geometry.Insets;
import javafx.scene.CacheHint;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The column of the current station's open tasks, with buttons to stations where other tasks wait. */
final class TaskColumn extends Panel {
    private static final double SLIDE_FROM = 48;

    /** With more cards than this, only the top one shows its cause and stakes. */
    private static final int ROOMY_CARDS = 2;

    private final Look look;
    private final StakesText stakesText;
    private final StationActions actions;
    private final Consumer<Condition> point;
    private final VBox list = new VBox(Boxes.GAP);
    private final Map<String, TaskCard> cards = new LinkedHashMap<>();
    private final Label empty;
    private final Map<Station, Button> elsewhere = new EnumMap<>(Station.class);
    private final Button skip;
    private List<TaskCard> order = List.of();
    private @Nullable Station shownFor;

    TaskColumn(
            Look look,
            StakesText stakesText,
            StationActions actions,
            Consumer<Station> goTo,
            Consumer<Condition> point) {
        super(look.text("tasks"));
        this.look = look;
        this.stakesText = stakesText;
        this.actions = actions;
        this.point = point;
        empty = Type.NOTE.label(look.text("tasks.none"));
        skip = Boxes.growing(Buttons.plain(look, "skip", "", () -> actions.send(HostCommand.SKIP_AHEAD)));
        skip.textProperty().bind(look.bindings().live(() -> look.withKey("tasks.skip", KeyControl.SKIP_AHEAD)));
        VBox content = new VBox(Boxes.GAP, list, empty, skip);
        for (Station station : Station.values()) {
            Button button = Tone.of(station)
                    .on(Buttons.primary(look, "go-" + Keys.of(station), "", () -> goTo.accept(station)));
            elsewhere.put(station, Boxes.growing(button));
            content.getChildren().add(button);
        }
        // Room for the focus ring, which the scroll pane would cut off.
        content.setPadding(new Insets(Boxes.TIGHT));
        getChildren().add(Boxes.growing(new FollowingScrollPane(content)));
    }

    void show(ShipView ship, Station station) {
        List<TaskCardModel> models = TaskCardModel.at(station, ship, look.texts(), stakesText);
        if (station != shownFor) {
            shownFor = station;
            cards.clear();
        }
        cards.keySet().retainAll(models.stream().map(model -> model.task().id()).toList());
        order = models.stream().map(this::cardFor).toList();
        arrange(list.getChildren());
        order.forEach(card -> card.setBrief(order.size() > ROOMY_CARDS && card != order.get(0)));
        Boxes.show(empty, order.isEmpty());
        Boxes.show(skip, ShipSimulation.quiet(ship.state()));
        elsewhere.forEach((other, button) -> {
            long waiting = TaskCardModel.waitingAt(other, ship.state());
            String words = look.text("tasks.elsewhere", waiting, look.texts().name("station", other));
            button.setText(look.text("with_key", words, look.keyName(KeyControl.of(other))));
            // While this station has work, the tabs' badges are enough, and the cards need the room.
            CrewPost post = ship.state().post(other);
            boolean free = post.player() == null && post.open(ship.state().now());
            Boxes.show(button, free && waiting > 0 && TaskCardModel.waitingAt(station, ship.state()) == 0);
        });
    }

    /** Puts the cards in order. A card already in place is left alone, as re-adding it would restyle it. */
    private void arrange(List<Node> shown) {
        shown.retainAll(order);
        for (int index = 0; index < order.size(); index++) {
            TaskCard card = order.get(index);
            if (shown.indexOf(card) != index) {
                shown.remove(card);
                shown.add(index, card);
            }
        }
    }

    Optional<TaskCard> top() {
        return order.stream().findFirst();
    }

    void sendCrew() {
        order.stream().filter(TaskCard::takesAHand).findFirst().ifPresent(TaskCard::sendCrew);
    }

    void skipIfQuiet() {
        if (skip.isVisible()) {
            skip.fire();
        }
    }

    private TaskCard cardFor(TaskCardModel model) {
        TaskCard card =
                cards.computeIfAbsent(model.task().id(), id -> slidingIn(new TaskCard(look, model, actions, point)));
        card.show(model);
        return card;
    }

    private TaskCard slidingIn(TaskCard card) {
        if (!look.reducedMotion()) {
            TranslateTransition slide = new TranslateTransition(Duration.seconds(Ease.PANEL), card);
            slide.setFromX(SLIDE_FROM);
            slide.setToX(0);
            slide.setInterpolator(Interpolator.EASE_OUT);
            // The card slides as a cached image, so that its text is not rendered again in every frame.
            card.setCacheHint(CacheHint.SPEED);
            card.setCache(true);
            slide.setOnFinished(event -> card.setCache(false));
            slide.play();
        }
        return card;
    }
}
