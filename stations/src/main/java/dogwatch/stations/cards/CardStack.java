package dogwatch.stations.cards;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Stacks cards, and folds them so that they fit. One card, the lead, is always open. */
final class CardStack extends VBox {
    private static final double SPACING = 6;

    private final Runnable releaseFocus;
    private List<Card> cards = List.of();
    /** The card that the player has opened. Without one, the top card leads. */
    private @Nullable Card pinned;

    private double room;

    /** The callback takes the focus when the button that had it has gone, before JavaFX gives it to another button. */
    CardStack(Runnable releaseFocus) {
        super(SPACING);
        this.releaseFocus = releaseFocus;
    }

    /** Shows the cards in that order. The supplier may change them, as the focus is checked afterwards. */
    void show(Supplier<List<Card>> update, double height) {
        Node focused = isFocusWithin() ? getScene().getFocusOwner() : null;
        List<Card> next = update.get();
        room = height;
        getChildren().retainAll(next);
        for (int index = 0; index < next.size(); index++) {
            Card card = next.get(index);
            // A card already in place is left alone, as adding it again would restyle it.
            if (getChildren().indexOf(card) != index) {
                getChildren().remove(card);
                getChildren().add(index, card);
            }
            if (!cards.contains(card)) {
                card.setOnMouseClicked(event -> open(card));
            }
        }
        cards = next;
        if (pinned != null && !cards.contains(pinned)) {
            pinned = null;
        }
        cards.forEach(Card::measure);
        fold();
        if (focused != null && !(usable(focused) && focused.isFocused())) {
            releaseFocus.run();
        }
    }

    private static boolean usable(Node node) {
        return node.getScene() != null
                && !node.isDisabled()
                && Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    /** Makes a card the lead. With null, the top card leads again. */
    void pin(@Nullable Card card) {
        pinned = card;
    }

    void openNext() {
        lead().ifPresent(lead -> open(cards.get((cards.indexOf(lead) + 1) % cards.size())));
    }

    private void open(Card card) {
        pinned = card;
        show(() -> cards, room);
    }

    Optional<Card> lead() {
        return Optional.ofNullable(pinned)
                .filter(cards::contains)
                .or(() -> cards.stream().findFirst());
    }

    /** Returns the height that the cards take as they are folded. */
    double heightTaken() {
        return cards.stream()
                .mapToDouble(card -> card.heightAt(card.fold()) + getSpacing())
                .sum();
    }

    /** Returns the card that the answer keys work. */
    Optional<Card> answerable() {
        return leadFirst().filter(Card::offersChoices).findFirst();
    }

    /** Returns the first task, beginning with the lead, that passes the test. */
    Optional<TaskCard> task(Predicate<TaskCard> test) {
        return leadFirst()
                .filter(TaskCard.class::isInstance)
                .map(TaskCard.class::cast)
                .filter(test)
                .findFirst();
    }

    private Stream<Card> leadFirst() {
        return Stream.concat(lead().stream(), cards.stream()).distinct();
    }

    private void fold() {
        int lead = lead().map(cards::indexOf).orElse(0);
        List<CardDetail> folds = CardDetail.fit(
                cards.stream()
                        .<ToDoubleFunction<CardDetail>>map(card -> fold -> card.heightAt(fold) + getSpacing())
                        .toList(),
                lead,
                room);
        for (int index = 0; index < cards.size(); index++) {
            cards.get(index).setFold(folds.get(index), index == lead && cards.size() > 1);
        }
        Optional<Card> answerable = answerable();
        Optional<TaskCard> main = task(TaskCard::hasMainAction);
        Optional<TaskCard> hand = task(TaskCard::takesAHand);
        for (Card card : cards) {
            card.choices.setKeyed(answerable.equals(Optional.of(card)));
            if (card instanceof TaskCard task) {
                task.showKeys(main.equals(Optional.of(task)), hand.equals(Optional.of(task)));
            }
        }
    }
}
