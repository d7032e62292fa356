package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.port.DeckView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The column beside the map, showing the players, the crew's morale and the list of places. */
final class SideColumn extends VBox {
    static final double WIDTH = 336;

    private static final int MORALE_SEGMENTS = 10;
    private static final double MORALE_WIDTH = 100;
    private static final double MORALE_HEIGHT = 10;

    private final Look look;
    private final Map<LocalPlayer, PersonCard> cards = new EnumMap<>(LocalPlayer.class);
    private final Label moraleWords = Type.NOTE.label("");
    private final Meter morale = new Meter(MORALE_SEGMENTS, MORALE_WIDTH, MORALE_HEIGHT);
    private final Label advice = Type.NOTE.paragraph("", Tone.TEXT);
    private final Button company;
    private final FlowPane places = new FlowPane(Boxes.TIGHT, Boxes.TIGHT);

    SideColumn(Look look, Consumer<Destination> go, Runnable toggleCompany) {
        super(Boxes.GAP);
        this.look = look;
        getStyleClass().add("dense");
        Stream.of(LocalPlayer.values()).forEach(player -> cards.put(player, new PersonCard(look, player)));
        company = Buttons.plain(look, "second-player", "", toggleCompany);
        company.setMaxWidth(Double.MAX_VALUE);
        for (Destination destination : Destination.values()) {
            Button button = Buttons.plain(
                    look,
                    "go-" + Keys.of(destination),
                    look.texts().name("deck.go", destination),
                    () -> go.accept(destination));
            button.setMinWidth(USE_PREF_SIZE);
            button.setMaxWidth(Double.MAX_VALUE);
            places.getChildren().add(Boxes.styled(button, "place"));
        }
        places.setId("places");
        moraleWords.setId("morale");
        Node mood =
                Boxes.styled(Boxes.row(Boxes.GAP, moraleWords, Boxes.spring(), Tone.PINK.on(morale)), "card", "tight");
        getChildren().addAll(cards.values());
        getChildren()
                .addAll(
                        company,
                        mood,
                        Boxes.styled(new Panel(look.text("deck.places"), places), "tight"),
                        Boxes.styled(new Panel(look.text("deck.advice"), advice), "tight"));
    }

    void show(DeckView view, boolean paired) {
        cards.forEach((player, card) -> {
            Optional<Shipmate> person = view.life().person(view.who(player == LocalPlayer.SECOND));
            person.ifPresent(card::show);
            Boxes.show(card, person.isPresent() && (paired || player == LocalPlayer.FIRST));
        });
        company.textProperty()
                .bind(look.bindings()
                        .live(() -> paired
                                ? look.text("deck.dismiss")
                                : look.withKey("deck.join", KeyControl.SECOND_ACTION)));
        view.life()
                .person(view.who(false))
                .ifPresent(person -> advice.setText(look.texts().name("advice", DeckAdvice.on(view.life(), person))));
        moraleWords.setText(look.text("deck.morale", view.life().morale()));
        morale.showing((double) view.life().morale() / DeckState.MOST_MORALE);
    }

    Node firstPlace() {
        return places.getChildren().get(0);
    }
}
