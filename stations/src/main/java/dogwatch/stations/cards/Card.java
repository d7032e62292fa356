package dogwatch.stations.cards;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.cards.Choice;
import dogwatch.viewmodels.cards.Countdown;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.TranslateTransition;
import javafx.css.PseudoClass;
import javafx.scene.CacheHint;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** A card in the column. Its title is always shown, and each of its other parts from some {@link CardDetail} upwards. */
abstract class Card extends VBox {
    static final double INNER_WIDTH = 332;

    private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");
    private static final PseudoClass LEAD = PseudoClass.getPseudoClass("lead");
    private static final PseudoClass FOLDED = PseudoClass.getPseudoClass("folded");
    private static final PseudoClass TITLE_ONLY = PseudoClass.getPseudoClass("title-only");
    private static final Pattern SPACE_IN_A_QUANTITY = Pattern.compile("(?<=\\d) (?=s\\b)| (?=[+-]\\d)");
    private static final int TIME_SEGMENTS = 32;
    private static final double TIME_HEIGHT = 4;
    private static final double SLIDE_FROM = 48;

    final ChoiceList choices;
    final HBox header;

    private final Node sign;
    private final Label title = Boxes.styled(Type.BODY.paragraph(""), "card-title");
    private final Label timeLeft = Boxes.unsqueezed(Boxes.styled(Type.FIGURE.label("", Tone.CAUTION), "card-time"));
    private final Meter time = new Meter(TIME_SEGMENTS, INNER_WIDTH, TIME_HEIGHT);
    private final Map<Node, CardDetail> shownFrom = new LinkedHashMap<>();
    private final Set<Node> unwanted = new HashSet<>();
    private final Map<CardDetail, Double> heights = new EnumMap<>(CardDetail.class);
    private CardDetail fold = CardDetail.OPEN;
    private boolean unstyled = true;

    Card(Look look, String id, Icon icon, Consumer<ShipCommand> send) {
        super(Boxes.TIGHT);
        setId(id);
        getStyleClass().addAll("card", "foldable", "dense");
        choices = new ChoiceList(look, send);
        sign = icon.node();
        title.setPrefWidth(0);
        header = Boxes.row(Boxes.GAP, sign, Boxes.growing(title), timeLeft);
        add(header, CardDetail.TITLE);
        add(time, CardDetail.BRIEF);
        want(time, false);
    }

    /** Adds a part at the bottom, to be shown at that fold and any wider one. */
    final <N extends Node> N add(N part, CardDetail least) {
        shownFrom.put(part, least);
        getChildren().add(part);
        return part;
    }

    /** Sets whether a part has anything to show. */
    final void want(Node part, boolean wanted) {
        if (wanted) {
            unwanted.remove(part);
        } else {
            unwanted.add(part);
        }
        Boxes.show(part, shown(part, fold));
    }

    /** Sets the text of a part, which is left out while it has none. */
    final void say(Label part, String words) {
        part.setText(unbroken(words));
        want(part, !words.isEmpty());
    }

    final void showChoices(List<Choice> next) {
        if (choices.show(next)) {
            restyle();
        }
        want(choices, !next.isEmpty());
    }

    final void showTitle(String words, Tone tone) {
        title.setText(words);
        tone.on(sign);
    }

    final void showTime(Countdown countdown) {
        Tone tone = countdown.urgent() ? Tone.DANGER : Tone.CAUTION;
        pseudoClassStateChanged(URGENT, countdown.urgent());
        tone.on(timeLeft).setText(countdown.words());
        tone.on(time).showing(countdown.share());
        want(time, countdown.limited());
    }

    /** Measures the card at each fold, without changing what it shows. Call this after its content has changed. */
    final void measure() {
        if (unstyled && getScene() != null) {
            // New labels must have their fonts before they are measured.
            applyCss();
            unstyled = false;
        }
        Stream.of(CardDetail.values()).forEach(at -> heights.put(at, 2 * padding(at) - getSpacing()));
        for (Node part : shownFrom.keySet()) {
            double height = shown(part, CardDetail.OPEN) ? Math.ceil(part.prefHeight(INNER_WIDTH)) + getSpacing() : 0;
            heights.replaceAll((at, sum) -> shown(part, at) ? sum + height : sum);
        }
    }

    /** Notes that the card has gained nodes. */
    final void restyle() {
        unstyled = true;
    }

    final double heightAt(CardDetail wanted) {
        return heights.getOrDefault(wanted, 0.0);
    }

    /** Returns the padding above and below that the style sheet gives at a fold. */
    private static double padding(CardDetail at) {
        return at == CardDetail.TITLE ? Boxes.TIGHT : Boxes.GAP;
    }

    final void setFold(CardDetail next, boolean lead) {
        fold = next;
        pseudoClassStateChanged(LEAD, lead);
        pseudoClassStateChanged(TITLE_ONLY, next == CardDetail.TITLE);
        pseudoClassStateChanged(FOLDED, folded());
        shownFrom.keySet().forEach(part -> Boxes.show(part, shown(part, next)));
    }

    final void slideIn() {
        TranslateTransition slide = new TranslateTransition(Duration.seconds(Ease.PANEL), this);
        slide.setFromX(SLIDE_FROM);
        slide.setToX(0);
        slide.setInterpolator(Interpolator.EASE_OUT);
        // The card slides as a cached image, so that its text is not rendered again in every frame.
        setCacheHint(CacheHint.SPEED);
        setCache(true);
        slide.setOnFinished(event -> setCache(false));
        slide.play();
    }

    final CardDetail fold() {
        return fold;
    }

    /** Returns whether the card hides anything. */
    final boolean folded() {
        return shownFrom.keySet().stream().anyMatch(part -> shown(part, CardDetail.OPEN) && !shown(part, fold));
    }

    /** Returns whether the card's choices are in view. */
    final boolean offersChoices() {
        return fold == CardDetail.OPEN && !choices.isEmpty();
    }

    private boolean shown(Node part, CardDetail at) {
        return !unwanted.contains(part) && requireNonNull(shownFrom.get(part)).compareTo(at) <= 0;
    }

    /** Keeps a number on one line with its unit or its name. */
    private static String unbroken(String words) {
        return SPACE_IN_A_QUANTITY.matcher(words).replaceAll("\u00a0");
    }

    static Label note(Tone tone) {
        return Boxes.styled(Type.NOTE.paragraph("", tone), "card-note");
    }

    /** Sets the text of a label inside a part, and hides the label while it has none. */
    static void write(Label label, String words) {
        label.setText(unbroken(words));
        Boxes.show(label, !words.isEmpty());
    }

    final String timeLeft() {
        return timeLeft.isVisible() ? timeLeft.getText() : "";
    }
}
