package dogwatch.stations.watch;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.cards.UnansweredCards;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The stations' tabs, and one for the hands. A station's shows its key, its holder, the AI holder's face and how many cards wait there. */
final class StationTabs extends HBox {
    private static final double TAB_WIDTH = 224;
    private static final double CONTENT_WIDTH = 206;
    private static final double HAND_WIDTH = 76;
    private static final double FACE_SIZE = 36;
    /** In large text a tab has no face, and less room to spare. */
    private static final double LARGE_TEXT_NARROWING = 80;

    private record Tab(ToggleButton button, Node face, Label holder, Label badge) {}

    private final Look look;
    private final Map<Station, Tab> tabs = new EnumMap<>(Station.class);
    private final ToggleButton hand;

    StationTabs(Look look, Consumer<Station> chosen, Runnable handChosen) {
        super(LargeText.on(look) ? Boxes.TIGHT : Boxes.GAP);
        this.look = look;
        double narrowing = LargeText.on(look) ? LARGE_TEXT_NARROWING : 0;
        for (Station station : Station.values()) {
            String name = look.texts().name("station", station);
            Label badge = Boxes.unsqueezed(Tone.DANGER.on(Boxes.styled(new Label(), "chip", "badge")));
            Label holder = Boxes.styled(Type.NOTE.label(""), "fine-print");
            Node face = CrewFaces.of(look, station, FACE_SIZE);
            Label key = Boxes.unsqueezed(Type.SMALL_FIGURE.label(""));
            key.textProperty().bind(look.bindings().live(() -> look.keyName(KeyControl.of(station))));
            VBox words = Boxes.growing(
                    new VBox(Boxes.styled(Type.BODY.label(name), "card-title"), Boxes.row(Boxes.GAP, key, holder)));
            words.setAlignment(Pos.CENTER_LEFT);
            HBox content = Boxes.row(Boxes.TIGHT + 2, face, words, badge);
            ToggleButton tab = Tone.of(station)
                    .on(Boxes.styled(
                            new ToggleButton("", Boxes.wide(content, CONTENT_WIDTH - narrowing)), "station-tab"));
            tab.setId("tab-" + Keys.of(station));
            tab.setAccessibleText(name);
            // Each has a key of its own, which leaves Tab to the cards.
            tab.setFocusTraversable(false);
            tab.setOnAction(event -> chosen.accept(station));
            tabs.put(station, new Tab(Boxes.wide(tab, TAB_WIDTH - narrowing), face, holder, badge));
            getChildren().add(tab);
        }
        Label key = Type.SMALL_FIGURE.label("");
        key.textProperty().bind(look.bindings().live(() -> look.keyName(KeyControl.HAND)));
        VBox words = new VBox(Boxes.styled(Type.BODY.label(look.text("hand.seat")), "card-title"), key);
        words.setAlignment(Pos.CENTER_LEFT);
        hand = Tone.EMBER.on(Boxes.styled(new ToggleButton("", words), "station-tab"));
        hand.setId("tab-hand");
        hand.setAccessibleText(look.text("hand.seat"));
        hand.setFocusTraversable(false);
        hand.setOnAction(event -> handChosen.run());
        getChildren().add(Boxes.wide(hand, HAND_WIDTH - (LargeText.on(look) ? Boxes.WIDE : 0)));
    }

    /** The station in view is null for a hand. */
    void show(ShipState ship, @Nullable Station current) {
        hand.setSelected(current == null);
        tabs.forEach((station, tab) -> {
            CrewPost post = ship.post(station);
            boolean open = post.open(ship.now());
            long waiting = open ? UnansweredCards.at(station, ship) : 0;
            Boxes.show(tab.face(), post.player() == null && !LargeText.on(look));
            tab.button().setSelected(station == current);
            tab.holder()
                    .setText(
                            open
                                    ? post.holder()
                                    : look.text(
                                            "tab.opens",
                                            Texts.clock(ShipTime.secondsLeft(post.opensAt() - ship.now()))));
            (UnansweredCards.wantAPlayer(station, ship) ? Tone.DANGER : Tone.MUTED)
                    .on(tab.badge())
                    .setText(Long.toString(waiting));
            Boxes.show(tab.badge(), waiting > 0);
        });
    }
}
