package dogwatch.stations.campaign.port;

import dogwatch.sim.campaign.rules.DockQuote;
import dogwatch.sim.contract.Message;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.DockDeal;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * Makes the buttons of a dock. One that cannot be used can still be focused and pressed, so that it can say why.
 *
 * @param considered hears of the deal that has the focus or the pointer, or that none has
 */
record DealButtons(Look look, BiConsumer<DockDeal, Node> pressed, Consumer<Optional<DockDeal>> considered) {
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final PseudoClass VOTED = PseudoClass.getPseudoClass("voted");

    Button of(DockDeal deal, String title) {
        DockQuote quote = deal.quote();
        boolean locked = deal.obstacle().isPresent();
        HBox top = Boxes.row(
                Boxes.TIGHT + 2, Boxes.styled(Type.BODY.label(title, locked ? Tone.MUTED : Tone.TEXT), "deal-title"));
        if (locked) {
            top.getChildren().add(0, Icon.LOCK.node(Tone.MUTED));
        }
        HBox terms = Boxes.row(Boxes.GAP);
        if (quote.credits() != 0) {
            String price = look.text(quote.credits() > 0 ? "cr" : "cr.gained", Math.abs(quote.credits()));
            terms.getChildren().add(CampaignStyle.small(price, locked ? Tone.MUTED : Tone.YELLOW));
        }
        if (quote.days() > 0) {
            terms.getChildren().add(CampaignStyle.small(look.text("yard.days", quote.days()), Tone.DANGER));
        } else if (deal.work() > 0) {
            terms.getChildren().add(CampaignStyle.small(look.text("yard.no_delay"), Tone.MUTED));
        }
        Stream.of(top, terms).forEach(row -> row.setAlignment(Pos.CENTER));
        VBox face = new VBox(top, terms);
        face.setAlignment(Pos.CENTER);
        deal.votes().ifPresent(votes -> face.getChildren().add(CampaignStyle.small(votes, Tone.VIOLET)));
        return button(deal, title, face);
    }

    /** Returns a button for what needs no doing. It holds the place, and the focus, of the deal that was there. */
    Button done(DockDeal deal, String words) {
        HBox face = Boxes.row(Boxes.GAP, Icon.TICK.node(Tone.GOOD), Type.NOTE.label(words));
        face.setAlignment(Pos.CENTER);
        return button(deal, words, face);
    }

    private Button button(DockDeal deal, String title, Node face) {
        Button button = Buttons.plain(look, deal.id(), "", () -> pressed.accept(deal, face));
        button.setGraphic(face);
        button.setAccessibleText(title);
        button.pseudoClassStateChanged(LOCKED, deal.obstacle().isPresent());
        button.pseudoClassStateChanged(VOTED, deal.votes().isPresent());
        button.focusedProperty()
                .subscribe((was, now) -> considered.accept(Optional.of(deal).filter(any -> now)));
        button.setOnMouseEntered(event -> considered.accept(Optional.of(deal)));
        button.setOnMouseExited(event -> considered.accept(Optional.empty()));
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return Boxes.styled(button, "deal");
    }

    /** Returns the dock's reason for refusing a deal, to stand on its card. */
    Node reason(DockDeal deal) {
        Optional<Message> why = Optional.ofNullable(deal.quote().obstacle());
        Label words =
                Boxes.styled(Type.BODY.paragraph(why.map(look.texts()::get).orElse(""), Tone.CAUTION), "fine-print");
        Boxes.show(words, why.isPresent());
        return words;
    }
}
