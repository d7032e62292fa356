package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.kit.TonedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A card for each crew member. Clicking one picks them, to be sent to the next room that is clicked. */
final class CrewPlate {
    static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");

    private record Card(CrewMember member, HBox box, Label name, Label health, Label status) {}

    final Panel plate;

    private final LifeSupportText lifeSupportText;
    private final List<Card> cards = new ArrayList<>();

    CrewPlate(Look look, LifeSupportText lifeSupportText, Consumer<CrewMember> clicked) {
        this.lifeSupportText = lifeSupportText;
        plate = CompactPlates.compact(Type.CAPTION.label(look.text("crew")), Boxes.spring());
        plate.setId("crew-plate");
        for (CrewMember member : CrewMember.ALL) {
            Label health = Boxes.unsqueezed(Type.SMALL_FIGURE.label("", Tone.GOOD));
            Label status = PlateParts.small("", Tone.MUTED);
            Label name = Boxes.styled(Type.BODY.label(member.name(), Tone.of(member.station())), "lever-action");
            Label key = Hint.of(look, "hint.send", KeyControl.PICKS.get(cards.size()))
                    .keycap();
            VBox lines = Boxes.growing(new VBox(Boxes.row(Boxes.GAP, name, Boxes.spring(), health), status));
            lines.setAlignment(Pos.CENTER_LEFT);
            HBox box = Boxes.styled(Boxes.row(Boxes.GAP, key, lines), "crew-card");
            box.setId("crew-" + Keys.of(member.station()));
            box.setOnMousePressed(event -> clicked.accept(member));
            cards.add(new Card(member, box, name, health, status));
            plate.getChildren().add(box);
        }
    }

    void refresh() {
        for (Card card : cards) {
            Person person = lifeSupportText
                    .model()
                    .ship()
                    .interior()
                    .person(card.member().name());
            PlateParts.say(
                    card.health(),
                    new TonedText(
                            lifeSupportText.texts().get("percent", Math.round(person.health())),
                            Tone.ofHealth(person.health())));
            card.name()
                    .setText(lifeSupportText
                            .model()
                            .ship()
                            .hands()
                            .heldAs(person.name())
                            .map(seat -> lifeSupportText.texts().get("crew.player", seat.holder()))
                            .orElse(person.name()));
            PlateParts.say(card.status(), lifeSupportText.status(person));
            card.box()
                    .setAccessibleText(String.join(
                            ", ",
                            card.name().getText(),
                            card.health().getText(),
                            card.status().getText()));
            card.box()
                    .pseudoClassStateChanged(
                            PICKED, lifeSupportText.model().picked().equals(Optional.of(card.member())));
        }
    }
}
