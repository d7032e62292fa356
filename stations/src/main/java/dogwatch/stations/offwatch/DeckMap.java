package dogwatch.stations.offwatch;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.port.DeckView;
import dogwatch.stations.kit.Sparks;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The picture of the deck and its people. When only part of it fits, the view follows one player. */
final class DeckMap extends Pane {
    /** The greatest distance at which two players can start a game together. */
    static final double COMPANY = 170;

    private static final double REACH = 44;
    private static final double CLICK_REACH = 70;
    private static final double SPEED = 270;
    private static final double FAMISHED_SPEED = 180;
    private static final double BARRIER_REACH = 30;
    private static final double BUBBLE_RISE = 104;
    private static final double CAMERA_SECONDS = 0.35;
    private static final double SIDE_BY_SIDE = 44;
    private static final Point2D FIRST_PLACE = new Point2D(652, 284);
    private static final Point2D OUT_OF_THE_WAY = new Point2D(560, 280);

    private final Look look;
    private final DeckProps deckProps;
    private final Group figures = new Group();
    private final Sparks sparks;
    private final DeckAnimation deckAnimation;
    private final Pane picture = new Pane();
    private final Map<LocalPlayer, WalkingFigure> walkers = new EnumMap<>(LocalPlayer.class);
    private final Map<LocalPlayer, Label> bubbles = new EnumMap<>(LocalPlayer.class);
    private final Map<LocalPlayer, Spot> near = new EnumMap<>(LocalPlayer.class);
    private @Nullable LocalPlayer busy;
    private DeckView view;
    private List<Spot> spots = List.of();

    DeckMap(Look look, DeckView first, boolean crewAbout) {
        this.look = look;
        view = first;
        deckProps = new DeckProps(look);
        sparks = new Sparks(look);
        deckAnimation = new DeckAnimation(look, figures, sparks, crewAbout);
        // An opaque background saves the renderer from painting anything behind it.
        Rectangle plate = new Rectangle(WalkableArea.WIDTH, WalkableArea.HEIGHT, look.color(Tone.GROUND));
        picture.getChildren().addAll(plate, look.sprite(Art.of(DeckMap.class, "deck")), deckProps, figures, sparks);
        picture.setManaged(false);
        getChildren().add(picture);
        setMinSize(0, 0);
        setPrefSize(WalkableArea.WIDTH, WalkableArea.HEIGHT);
        setMaxSize(WalkableArea.WIDTH, WalkableArea.HEIGHT);
        Rectangle clip = new Rectangle(WalkableArea.WIDTH, WalkableArea.HEIGHT);
        if (LargeText.on(look)) {
            clip.widthProperty().bind(widthProperty());
            clip.heightProperty().bind(heightProperty());
        }
        setClip(clip);
        setId("deck-map");
        setAccessibleText(look.text("deck.map"));
        setFocusTraversable(true);
        join(LocalPlayer.FIRST);
        refit();
    }

    void show(DeckView next) {
        DeckState before = view.life();
        view = next;
        DeckState life = next.life();
        if (!(life.finds().equals(before.finds())
                && life.closed().equals(before.closed())
                && life.visits().equals(before.visits())
                && life.trophies().equals(before.trophies()))) {
            refit();
        }
    }

    private void refit() {
        spots = Spots.of(view.life());
        deckProps.show(view.life(), view.console());
        walkers.values().stream().filter(walker -> !free(walker.at())).forEach(walker -> walker.place(OUT_OF_THE_WAY));
        walkers.keySet().forEach(this::lookAround);
    }

    List<Spot> spots() {
        return spots;
    }

    boolean aboard(LocalPlayer player) {
        return walkers.containsKey(player);
    }

    /** Adds a player to the deck, beside the other player if there is one. */
    void join(LocalPlayer player) {
        Point2D beside = aboard(player.other()) ? walker(player.other()).at() : FIRST_PLACE;
        WalkingFigure walker = WalkingFigure.of(look, player);
        walker.place(
                aboard(player.other())
                        ? Stream.of(beside.add(SIDE_BY_SIDE, 0), beside.subtract(SIDE_BY_SIDE, 0))
                                .filter(this::free)
                                .findFirst()
                                .orElse(beside)
                        : beside);
        Label bubble = Tone.of(player).on(Boxes.styled(new Label(), "chip"));
        bubble.setId("deed-" + Keys.of(player));
        bubble.setMouseTransparent(true);
        bubble.setVisible(false);
        walkers.put(player, walker);
        bubbles.put(player, bubble);
        figures.getChildren().add(walker);
        picture.getChildren().add(bubble);
    }

    void dismiss(LocalPlayer player) {
        figures.getChildren().remove(walkers.remove(player));
        picture.getChildren().remove(bubbles.remove(player));
        near.remove(player);
    }

    WalkingFigure walker(LocalPlayer player) {
        return requireNonNull(walkers.get(player));
    }

    /** Sets the player who is in a game, and so gets no action prompt. Null means nobody. */
    void setBusy(@Nullable LocalPlayer player) {
        busy = player;
    }

    void halt() {
        walkers.values().forEach(WalkingFigure::halt);
    }

    Optional<Spot> inReach(LocalPlayer player) {
        return nearest(walker(player).at(), REACH);
    }

    boolean inCompany() {
        return walkers.size() > 1
                && walker(LocalPlayer.FIRST)
                                .at()
                                .distance(walker(LocalPlayer.SECOND).at())
                        <= COMPANY;
    }

    /** Walks the player to a point in the scene, and uses the spot there if there is one. */
    void walkTo(LocalPlayer player, Point2D inScene, Consumer<Spot> use) {
        Point2D clicked = picture.sceneToLocal(inScene);
        Optional<Spot> spot = nearest(clicked, CLICK_REACH);
        Point2D goal = spot.map(Spot::at).orElse(clicked);
        sparks.burst(goal, Tone.of(player), Sparks.STEP / 2);
        walker(player).follow(WalkableArea.findPath(walker(player).at(), goal, this::free), () -> spot.ifPresent(use));
    }

    /** Moves the player straight to a spot, unless it is closed off. */
    void bring(LocalPlayer player, Spot spot) {
        if (free(spot.at())) {
            walker(player).place(spot.at());
            lookAround(player);
        }
    }

    void celebrate(LocalPlayer player) {
        sparks.burst(walker(player).at().subtract(0, Boxes.MARGIN), Tone.of(player), Sparks.STEP);
    }

    /** Advances the animation. The width is how much of the map is visible, and the view follows the given player. */
    void animate(double seconds, double width, LocalPlayer followed) {
        for (LocalPlayer player : List.copyOf(walkers.keySet())) {
            boolean famished = view.life()
                    .person(view.who(player == LocalPlayer.SECOND))
                    .filter(Shipmate::famished)
                    .isPresent();
            walker(player).advance(seconds, famished ? FAMISHED_SPEED : SPEED, this::free);
            lookAround(player);
        }
        deckAnimation.animate(seconds, this::free);
        sparks.animate(seconds);
        Point2D at = walker(followed).at();
        follow(picture.translateXProperty(), at.getX(), width, WalkableArea.WIDTH, seconds);
        if (LargeText.on(look)) {
            follow(
                    picture.translateYProperty(),
                    at.getY() - BUBBLE_RISE / 2,
                    getHeight(),
                    WalkableArea.HEIGHT,
                    seconds);
        }
    }

    /** Moves the picture along one axis, to keep a place in the middle of the part that is in view. */
    private void follow(DoubleProperty shift, double place, double inView, double whole, double seconds) {
        double wanted = -Numbers.clamp(place - inView / 2, 0, whole - inView);
        double eased = Ease.follow(shift.get(), wanted, seconds, CAMERA_SECONDS);
        shift.set(look.reducedMotion() || Math.abs(eased - wanted) < 1 ? Math.rint(wanted) : eased);
    }

    private void lookAround(LocalPlayer player) {
        Optional<Spot> spot = inReach(player).filter(any -> player != busy);
        Label bubble = requireNonNull(bubbles.get(player));
        if (spot.isPresent() && !spot.get().equals(near.put(player, spot.get()))) {
            look.play(Sounds.PRESS);
            bubble.textProperty()
                    .bind(look.bindings()
                            .live(() -> look.text(
                                    "deck.deed",
                                    look.keyName(player.own(KeyControl.ACTION)),
                                    Spots.actionName(spot.get(), look.texts()))));
            // The bubble's width is needed at once, as the deck may be covered before its next frame.
            bubble.applyCss();
            bubble.autosize();
        } else if (spot.isEmpty()) {
            near.remove(player);
        }
        bubble.setVisible(spot.isPresent());
        walker(player).showTag(spot.isEmpty());

        Point2D feet = walker(player).at();
        // The second player's bubble goes under their feet, so that both can be read at the same spot.
        double top = player == LocalPlayer.FIRST ? feet.getY() - BUBBLE_RISE + Boxes.WIDE : feet.getY() + Boxes.GAP;
        bubble.relocate(
                Math.rint(
                        Numbers.clamp(feet.getX() - bubble.getWidth() / 2, 0, WalkableArea.WIDTH - bubble.getWidth())),
                Math.rint(Math.min(top, WalkableArea.HEIGHT - bubble.getHeight())));
    }

    private Optional<Spot> nearest(Point2D point, double reach) {
        return spots.stream()
                .filter(spot -> spot.at().distance(point) <= reach)
                .min(Comparator.comparingDouble(spot -> spot.at().distance(point)));
    }

    private boolean free(Point2D point) {
        List<Place> closed = view.life().closed();
        return WalkableArea.free(point)
                && (closed.isEmpty()
                        || (WalkableArea.placeAt(point).filter(closed::contains).isEmpty()
                                && closed.stream()
                                        .noneMatch(place ->
                                                WalkableArea.door(place).distance(point) < BARRIER_REACH)));
    }
}
