package dogwatch.fx.overlay;

import dogwatch.fx.board.GameView;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FittedPicture;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.ZoomPane;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The overlay's layout: the board in the middle, and around it the strip, timer, modifiers, stakes and key hints. */
final class OverlayFrame extends BorderPane {
    private static final double SIDE_WIDTH = 330;
    private static final double HEADER_HEIGHT = 96;
    private static final double TITLE_WIDTH = 640;
    private static final double BESIDE_WIDTH = 480;
    private static final double BESIDE_MARGIN = 164;
    private static final int MOST_MODIFIERS_ABOVE_STEPS = 2;
    private static final double DIMMED = 0.35;

    private final Look look;
    private final MiniGameDefinition game;
    private final String briefingTitle;
    private final MatchTimer timer;
    private final Shutter shutter;
    private final StackPane centre = new StackPane();
    private final Panel status;
    private final Node halo;
    private final Button corner;
    private final StackPane beside = new StackPane();
    private final Region dimmer = Boxes.styled(new Region(), "ground");
    private final StackPane cards = new StackPane();
    private final Region page;
    private final StackPane stage;
    private @Nullable Node hintBar;

    private final BooleanProperty briefing = new SimpleBooleanProperty();

    OverlayFrame(Look look, MatchFacts facts, GameView<?, ?> view, Node strip, int tick, Runnable back) {
        this.look = look;
        game = new ViewRegistry(List.of(view)).shownDefinition(facts.game(), look);
        MiniGameContext context = facts.context();
        Tone.of(game.venue()).on(this);
        boolean half = facts.placing().half();
        Dimension2D whole = wide(view) ? GameView.WIDEST : GameView.LARGEST;
        Dimension2D room = half ? GameView.HALF : whole;
        timer = new MatchTimer(look, context.timeLimit(), tick);
        // An off-watch game with no time limit shows any clock that it needs on its own board.
        timer.setVisible(context.timeLimit() > 0 || !(facts.game() instanceof DeckGame));
        shutter = new Shutter(look, Tone.of(game.venue()), room);
        status = new Panel(facts.heading());
        briefingTitle = facts.game() instanceof DeckGame ? game.name() : facts.heading();
        boolean watching = facts.purpose() == MatchRequest.Purpose.WATCH;
        String way = facts.referee().suspends() ? "suspend" : "abort";
        corner = Buttons.plain(look, "abort", look.withKey(watching ? "close" : way, KeyControl.BACK), back);
        // Space and Tab belong to the game, so this button takes no focus. Esc activates it.
        corner.setFocusTraversable(false);

        surroundings(view).filter(art -> !half).map(look::sprite).ifPresent(centre.getChildren()::add);
        centre.getChildren().add(shutter);
        centre.setMinSize(room.getWidth(), room.getHeight());
        centre.setMaxSize(room.getWidth(), room.getHeight());
        List<Hint> hints = hints(look, view, facts);
        if (LargeText.on(look)) {
            Region board = Boxes.growing(new FittedPicture(centre, room, 1 / look.zoom()));
            Region large = half ? largeHalf(board) : largeWhole(board, facts, view, hints);
            large.setMinHeight(0);
            page = ZoomPane.reflowing(look, large);
        } else {
            page = half ? new VBox(Boxes.GAP, halfHeader(), centre) : new VBox(header(), body(facts, view));
            page.setPadding(new Insets(0, Boxes.MARGIN, 0, Boxes.MARGIN));
            page.setMaxSize(ScaledRoot.WIDTH, USE_PREF_SIZE);
        }

        halo = look.sprite(Art.of(OverlayFrame.class, "halo"));
        // The halo takes a third of the painting time, so it appears with the board, a frame after the briefing.
        halo.setVisible(false);
        dimmer.setOpacity(DIMMED);
        dimmer.setVisible(false);
        dimmer.setMouseTransparent(true);
        cards.setPickOnBounds(false);
        cards.setVisible(false);
        if (spacious(look, facts, view)) {
            // Centres the cards on the board, which is not in the middle of the screen.
            cards.setPadding(new Insets(HEADER_HEIGHT, SIDE_WIDTH + Boxes.WIDE, 0, 0));
        }
        stage = new StackPane(halo, dimmer, cards);
        stage.setMinSize(0, 0);
        setCenter(stage);
        setTop(ZoomPane.strip(look, strip));
        if (half) {
            hintBar = ZoomPane.reflowing(look, Hint.lines(hints));
        } else if (!LargeText.on(look)) {
            hintBar = Hint.bar(hints);
        }
        if (half || LargeText.on(look)) {
            // The halo is drawn for a board in the middle of a whole screen.
            stage.getChildren().remove(halo);
        }
    }

    /** In large text the panels and the keys share one column, which scrolls under the clock. The board gets the rest. */
    private Region largeWhole(Region board, MatchFacts facts, GameView<?, ?> view, List<Hint> hints) {
        VBox panels = new VBox(Boxes.GAP, LargeText.fixed(status));
        if (!wide(view)) {
            panels.getChildren().add(SidePanels.modifiers(look, facts.context().modifiers(), view));
            if (!facts.stakes().isEmpty()) {
                panels.getChildren().add(SidePanels.stakes(look, facts.stakes()));
            }
        }
        List<Hint> keys = new ArrayList<>(hints);
        keys.add(Hint.scrolling(look));
        panels.getChildren().add(Boxes.styled(Hint.lines(keys), "small-keys"));
        panels.setPadding(new Insets(0, LargeText.MARGIN, 0, 0));
        timer.managedProperty().bind(timer.visibleProperty());
        HBox top = Boxes.styled(Boxes.row(Boxes.TIGHT, timer, Boxes.spring(), Boxes.unsqueezed(corner)), "dense");
        top.setPadding(panels.getPadding());
        VBox side = Boxes.wide(
                new VBox(Boxes.TIGHT, top, beside, Boxes.growing(ZoomPane.part(panels))),
                SIDE_WIDTH + LargeText.MARGIN);
        VBox play = Boxes.growing(new VBox(Boxes.TIGHT, largeTitle(), board));
        play.setMinWidth(0);
        play.setPrefWidth(0);
        HBox whole = new HBox(Boxes.GAP, play, side);
        whole.setPadding(new Insets(Boxes.TIGHT, 0, Boxes.TIGHT, Boxes.GAP));
        return whole;
    }

    private Region largeHalf(Region board) {
        Region title = Boxes.growing(largeTitle());
        title.setPrefWidth(0);
        VBox whole = new VBox(
                Boxes.TIGHT, Boxes.styled(Boxes.row(Boxes.GAP, title, Boxes.unsqueezed(corner)), "dense"), board);
        whole.setPadding(new Insets(Boxes.TIGHT, Boxes.GAP, Boxes.TIGHT, Boxes.GAP));
        return whole;
    }

    private Region largeTitle() {
        return new VBox(Type.HEADING.paragraph(game.name()), Type.NOTE.paragraph(look.text("goal"), Tone.TEXT));
    }

    private Node body(MatchFacts facts, GameView<?, ?> view) {
        VBox right = side(status);
        HBox body = new HBox(centre, Boxes.spring(), right);
        if (!wide(view)) {
            List<Modifier> modifiers = facts.context().modifiers();
            VBox left = side(SidePanels.modifiers(look, modifiers, view));
            if (modifiers.size() <= MOST_MODIFIERS_ABOVE_STEPS) {
                view.demo().ifPresent(demo -> left.getChildren().add(SidePanels.steps(look, demo.steps())));
            }
            body.getChildren().addAll(0, List.of(left, Boxes.spring()));
            if (!facts.stakes().isEmpty()) {
                right.getChildren().add(SidePanels.stakes(look, facts.stakes()));
            }
        }
        return body;
    }

    private Node halfHeader() {
        VBox title = new VBox(Boxes.TIGHT, Type.TITLE.label(game.name()), Type.BODY.paragraph(look.text("goal")));
        // The briefing shows the same text, and would cover all but its first letters.
        title.visibleProperty().bind(briefing.not());
        return Boxes.row(Boxes.WIDE, Boxes.growing(title), Boxes.unsqueezed(corner));
    }

    static boolean wide(GameView<?, ?> view) {
        return view.size().getWidth() > GameView.LARGEST.getWidth()
                || surroundings(view).isPresent();
    }

    private static Optional<Art> surroundings(GameView<?, ?> view) {
        return view instanceof OffWatchView<?, ?> own ? own.surroundings() : Optional.empty();
    }

    /** Returns whether cards have the full width of a wide board: no UI zoom and no split screen. */
    static boolean spacious(Look look, MatchFacts facts, GameView<?, ?> view) {
        return wide(view) && look.zoom() <= 1 && !facts.placing().half();
    }

    private static List<Hint> hints(Look look, GameView<?, ?> view, MatchFacts facts) {
        boolean watching = facts.purpose() == MatchRequest.Purpose.WATCH;
        List<Hint> hints = new ArrayList<>(watching ? List.of() : controls(look, view, facts));
        hints.add(Hint.of(look, "hint.pause", KeyControl.PAUSE));
        return hints;
    }

    /** Returns the game's control hints, and the second player's keys if two people play. */
    static List<Hint> controls(Look look, GameView<?, ?> view, MatchFacts facts) {
        List<Hint> hints = new ArrayList<>(view.controls(look));
        if (facts.paired()) {
            hints.add(Hint.of(look, "hint.second_player", LocalPlayer.SECOND.own()));
        }
        return hints;
    }

    private Node header() {
        VBox title = new VBox(Boxes.TIGHT, Type.TITLE.label(game.name()), Type.BODY.label(look.text("goal")));
        title.setMaxSize(TITLE_WIDTH, USE_PREF_SIZE);
        StackPane header = new StackPane(title, timer, beside, corner);
        beside.setMaxWidth(BESIDE_WIDTH);
        StackPane.setAlignment(beside, Pos.CENTER_RIGHT);
        StackPane.setMargin(beside, new Insets(0, BESIDE_MARGIN, 0, 0));
        StackPane.setAlignment(title, Pos.CENTER_LEFT);
        StackPane.setAlignment(corner, Pos.CENTER_RIGHT);
        header.setMinHeight(HEADER_HEIGHT);
        return header;
    }

    private static VBox side(Node panel) {
        VBox side = Boxes.wide(new VBox(Boxes.WIDE, panel), SIDE_WIDTH);
        side.setMinHeight(0);
        side.setPrefHeight(GameView.LARGEST.getHeight());
        return side;
    }

    void place(Node board, Node boardStatus) {
        board.setId("board");
        halo.setVisible(true);
        centre.getChildren().add(centre.getChildren().indexOf(shutter), board);
        // The board is invisible while the shutter is closed, so that its edges cannot be studied.
        board.visibleProperty().bind(shutter.ajarProperty());
        status.getChildren().add(boardStatus);
    }

    void showCard(Node card, Node focus) {
        StackPane middle = new StackPane(card);
        middle.setPickOnBounds(false);
        briefing.set(card instanceof BriefingCard);
        // A demonstration takes the whole screen, and lists the controls itself. In large text every card needs it all.
        showPage(!(card instanceof DemoBriefing) && !LargeText.on(look));
        cards.getChildren().setAll(ZoomPane.scrolling(look, middle));
        cards.setVisible(true);
        focus.requestFocus();
    }

    void hideCard() {
        briefing.set(false);
        showPage(true);
        cards.getChildren().clear();
        cards.setVisible(false);
        centre.requestFocus();
    }

    /** The page joins the scene only when it is first shown, because JavaFX styles and lays out hidden nodes too. */
    private void showPage(boolean shown) {
        if (shown && page.getParent() == null) {
            stage.getChildren().add(stage.getChildren().indexOf(dimmer), page);
            setBottom(hintBar);
        }
        page.setVisible(shown);
        Optional.ofNullable(getBottom()).ifPresent(hints -> Boxes.show(hints, shown));
    }

    /** Dims the screen for the result card. Other cards leave it bright, so that the side panels can be read. */
    void dim() {
        dimmer.setVisible(true);
    }

    void showBesideTimer(Node node) {
        beside.getChildren().setAll(node);
    }

    void offerAbort(boolean offered) {
        corner.setVisible(offered);
    }

    MatchTimer timer() {
        return timer;
    }

    /** Returns the game's definition, with the texts from its view. */
    MiniGameDefinition game() {
        return game;
    }

    /** Returns the task's title, or off watch the game's name, since the heading there only names a room. */
    String briefingTitle() {
        return briefingTitle;
    }

    Shutter shutter() {
        return shutter;
    }
}
