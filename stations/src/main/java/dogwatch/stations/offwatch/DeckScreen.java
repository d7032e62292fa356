package dogwatch.stations.offwatch;

import dogwatch.sim.port.DeckView;
import dogwatch.styles.Look;
import dogwatch.styles.input.HeldKeys;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.ZoomPane;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The deck, on which one or two players walk up to a place and use it. */
public final class DeckScreen {
    /** The actions that the screen asks its controller to carry out. */
    public interface Actions {
        /** Uses a spot. {@code inCompany} says whether the other player is standing nearby. */
        void use(LocalPlayer by, Spot spot, boolean inCompany);

        /** Asks the player to choose a spot, when an entry in the list of places covers several. */
        void choose(String title, List<Spot> spots, Consumer<Spot> chosen);

        void joined(LocalPlayer player);

        void explain(String words);

        void leave();
    }

    private final Look look;
    private final Actions actions;
    private final DeckMap map;
    private final SideColumn side;
    private final ScrollPane sideRoom;
    private final Page page;
    private final Node fullHints;
    private final HeldKeys held;
    private Subscription pairing = Subscription.EMPTY;
    private DeckView view;
    private @Nullable LocalPlayer atALock;

    /** The strip is the ship's status strip. It is present only during a watch, when the crew are not on the deck. */
    public DeckScreen(Look shared, FrameClock clock, DeckView first, Optional<Node> strip, Actions actions) {
        look = shared.withLargeArt().withTextsOf(DeckScreen.class);
        this.actions = actions;
        view = first;
        map = new DeckMap(look, first, strip.isEmpty());
        side = new SideColumn(look, this::goTo, this::toggleCompany);
        sideRoom = Boxes.wide(new FollowingScrollPane(side), SideColumn.WIDTH);
        HBox body = new HBox(Boxes.GAP, map, sideRoom);
        body.setAlignment(Pos.CENTER_LEFT);
        List<Hint> hints = List.of(
                Hint.of(look, "deck.hint.walk", KeyControl.ARROWS),
                Hint.of(look, "deck.hint.use", KeyControl.ACTION),
                Hint.of(look, "deck.hint.list", KeyControl.OPTION),
                Hint.mouse(look, "deck.hint.go", "mouse.click"),
                Hint.of(
                        look,
                        "deck.hint.second",
                        LocalPlayer.SECOND.own().subList(0, LocalPlayer.CONTROLS.indexOf(KeyControl.OPTION))));
        page = new Page(look, "deck", body, hints, actions::leave, ZoomPane::reflowing);
        strip.map(own -> ZoomPane.strip(look, own)).ifPresent(page::setTop);
        fullHints = page.getBottom();
        body.setPadding(new Insets(Boxes.TIGHT, Boxes.GAP, 0, 0));
        map.setOnMousePressed(this::onClick);
        held = new HeldKeys(page, look.bindings());
        listenAtTheScene();
        page.disabledProperty().addListener((property, was, disabled) -> map.halt());
        clock.animate(page, this::animate);
        show(first);
    }

    /** Listens for keys at the scene, so that one player can walk while the other's game has the focus. */
    private void listenAtTheScene() {
        EventHandler<KeyEvent> keys = this::onKey;
        ChangeListener<Boolean> focus = (property, was, focused) -> map.halt();
        page.sceneProperty().addListener((property, before, after) -> {
            pairing.unsubscribe();
            pairing = after == null ? Subscription.EMPTY : look.bindings().pair();
            if (before != null) {
                before.removeEventFilter(KeyEvent.ANY, keys);
                before.getWindow().focusedProperty().removeListener(focus);
            }
            if (after != null) {
                after.addEventFilter(KeyEvent.ANY, keys);
                after.getWindow().focusedProperty().addListener(focus);
            }
        });
    }

    public Node node() {
        return page;
    }

    public Node firstFocus() {
        return map;
    }

    public void show(DeckView next) {
        view = next;
        map.show(next);
        side.show(next, map.aboard(LocalPlayer.SECOND));
    }

    /** Gives the right half of the screen, and that player's keys, to a game. Null takes them back. */
    public void lendHalfTo(@Nullable LocalPlayer player) {
        atALock = player;
        sideRoom.setVisible(player == null);
        // Tab must stay among the game's own buttons.
        page.getTop().setDisable(player != null);
        map.setFocusTraversable(player == null);
        map.setBusy(player);
        page.setBottom(player == null ? fullHints : hintsBeside(player));
        if (player != null) {
            map.walker(player).halt();
        }
    }

    /** Returns the hints for the player who is still walking, short enough for the visible half of the bar. */
    private Node hintsBeside(LocalPlayer busy) {
        LocalPlayer free = busy.other();
        Look own = look.forPlayer(free);
        return ZoomPane.wrapping(
                look,
                Hint.bar(List.of(
                        new Hint(
                                own.bindings().live(() -> own.keyNames(KeyControl.ARROWS)),
                                look.text("deck.hint.meanwhile", look.texts().name("player", free))),
                        Hint.of(own, "deck.hint.use", KeyControl.ACTION))));
    }

    /** Shows sparks at the player, for a gain that has no screen of its own. */
    public void celebrate(LocalPlayer player) {
        map.celebrate(player);
    }

    private void animate(double seconds) {
        LocalPlayer picker = atALock;
        if (picker == null) {
            map.animate(seconds, LargeText.on(look) ? map.getWidth() : WalkableArea.WIDTH, LocalPlayer.FIRST);
        } else {
            map.animate(
                    seconds,
                    Math.min(LargeText.on(look) ? map.getWidth() : WalkableArea.WIDTH, LargeText.screenWidth(look) / 2),
                    map.aboard(picker.other()) ? picker.other() : picker);
        }
    }

    private void onKey(KeyEvent event) {
        boolean down = event.getEventType() == KeyEvent.KEY_PRESSED;
        if (page.isDisabled() || !(down || event.getEventType() == KeyEvent.KEY_RELEASED)) {
            return;
        }
        for (KeyControl control : look.bindings().controls(event)) {
            LocalPlayer.of(control)
                    .filter(player -> player != atALock && work(player, LocalPlayer.asFirstPlayer(control), down))
                    .ifPresent(player -> event.consume());
        }
    }

    /** Handles a key, and returns whether it was used. A focused button keeps the first player's keys. */
    private boolean work(LocalPlayer player, KeyControl control, boolean down) {
        boolean fresh = down && !held.repeating();
        if (!map.aboard(player)) {
            if (fresh && control == KeyControl.ACTION && (atALock != null || map.isFocused())) {
                toggleCompany();
                return true;
            }
            return atALock != null;
        } else if (player == LocalPlayer.FIRST && atALock == null && control == KeyControl.OPTION) {
            if (fresh) {
                map.walker(player).halt();
                (map.isFocused() ? side.firstPlace() : map).requestFocus();
            }
        } else if (player == LocalPlayer.FIRST && atALock == null && !map.isFocused()) {
            map.walker(player).halt();
            return false;
        } else if (KeyControl.ARROWS.contains(control)) {
            map.walker(player).key(control, down);
        } else if (fresh && control == KeyControl.ACTION) {
            map.inReach(player).ifPresent(spot -> use(player, spot));
        }
        return true;
    }

    private void onClick(MouseEvent event) {
        LocalPlayer player = atALock == LocalPlayer.FIRST ? LocalPlayer.SECOND : LocalPlayer.FIRST;
        if (atALock == null) {
            map.requestFocus();
        }
        if (map.aboard(player)) {
            look.play(Sounds.PRESS);
            map.walkTo(player, new Point2D(event.getSceneX(), event.getSceneY()), spot -> use(player, spot));
        }
    }

    private void goTo(Destination destination) {
        List<Spot> spots = map.spots().stream().filter(destination::covers).toList();
        Consumer<Spot> go = spot -> {
            map.bring(LocalPlayer.FIRST, spot);
            // A player who uses the list cannot call the other over, so the other counts as nearby.
            actions.use(LocalPlayer.FIRST, spot, map.aboard(LocalPlayer.SECOND));
        };
        if (spots.isEmpty()) {
            actions.explain(look.texts().name("deck.none", destination));
        } else if (spots.size() == 1) {
            go.accept(spots.get(0));
        } else {
            actions.choose(look.texts().name("deck.go", destination), spots, go);
        }
    }

    private void use(LocalPlayer player, Spot spot) {
        look.play(Sounds.SNAP);
        actions.use(player, spot, map.inCompany());
    }

    private void toggleCompany() {
        if (map.aboard(LocalPlayer.SECOND)) {
            map.dismiss(LocalPlayer.SECOND);
        } else {
            map.join(LocalPlayer.SECOND);
            map.celebrate(LocalPlayer.SECOND);
            look.play(Sounds.GO);
            actions.joined(LocalPlayer.SECOND);
        }
        if (atALock == null) {
            map.requestFocus();
        }
        show(view);
    }
}
