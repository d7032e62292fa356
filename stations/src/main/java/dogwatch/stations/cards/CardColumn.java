package dogwatch.stations.cards;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.repairs.StartedRepairs;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.cards.ConditionText;
import dogwatch.viewmodels.cards.RepairOffers;
import dogwatch.viewmodels.cards.TaskCardModel;
import dogwatch.viewmodels.cards.UnansweredCards;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The column of a station's cards, with buttons to the stations where other tasks wait. */
public final class CardColumn extends Panel {
    /** The height of the caption and the margins. */
    private static final double FRAME_HEIGHT = 60;

    private static final PseudoClass WITH_CREW = PseudoClass.getPseudoClass("with-crew");

    /** How long the answer keys wait after a new card has taken them from a task, so that a press meant for the task answers nothing. */
    private static final double ANSWER_GUARD_SECONDS = 0.8;

    private static final double HINT_RIGHT = 20;
    private static final double HINT_TOP = 7;

    /**
     * What the column asks of the screen around it.
     *
     * @param point highlights the control that would meet a goal
     * @param releaseFocus takes the focus off the cards
     */
    public record Screen(Consumer<Station> goTo, Consumer<Condition> point, Runnable releaseFocus) {}

    private final Look look;
    private final String player;
    private final CardActions console;
    private final Screen screen;
    private final CardStack stack;
    private final Label empty;
    private final HBox nextHint;
    private final Map<Station, Button> elsewhere = new EnumMap<>(Station.class);
    private final CardActions actions = new CardActions() {
        @Override
        public void play(String taskId) {
            console.play(taskId);
        }

        @Override
        public void send(ShipCommand command) {
            afterChoice(command);
            console.send(command);
        }

        @Override
        public AuthorPictures pictures() {
            return console.pictures();
        }
    };
    private @Nullable StationCards cards;
    private @Nullable RepairCard repair;
    private @Nullable ShipView ship;
    /** The system whose repair has been asked for, so that its card leads when it comes. */
    private @Nullable SystemId started;

    private double room;
    private double guardLeft;

    public CardColumn(Look shared, String player, CardActions console, Screen screen) {
        super(shared.withTextsOf(TaskCardModel.class).text("tasks"));
        look = shared.withTextsOf(TaskCardModel.class);
        this.player = player;
        this.console = console;
        this.screen = screen;
        setId("cards");
        stack = LargeText.fixed(new CardStack(screen.releaseFocus()));
        empty = Type.NOTE.label(look.text("tasks.none"));
        Hint next = Hint.of(look, "tasks.next_card", KeyControl.NEXT_CARD);
        nextHint = Boxes.styled(
                Boxes.row(Boxes.GAP, next.keycap(), Boxes.styled(Type.NOTE.label(next.meaning()), "fine-print")),
                "small-keys");
        nextHint.setManaged(false);
        VBox content = new VBox(Boxes.GAP, stack, empty);
        for (Station station : Station.values()) {
            Button button = Tone.of(station)
                    .on(Buttons.primary(
                            look,
                            "go-" + Keys.of(station),
                            "",
                            () -> screen.goTo().accept(station)));
            elsewhere.put(station, Boxes.growing(button));
            content.getChildren().add(button);
        }
        // Room for the focus ring, which the scroll pane would cut off.
        content.setPadding(new Insets(Boxes.TIGHT));
        getChildren().addAll(nextHint, Boxes.growing(new FollowingScrollPane(content)));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        nextHint.autosize();
        nextHint.relocate(getWidth() - nextHint.getWidth() - HINT_RIGHT, HINT_TOP);
    }

    /** Shows a station's cards, folded to fit a column of that height. Returns the height that they really need. */
    public double show(ShipView next, @Nullable Station station, double height) {
        if (cards == null || cards.station() != station) {
            cards = new StationCards(look, station, player, actions, this::point);
            repair = null;
        }
        ship = next;
        room = height - FRAME_HEIGHT;
        Optional<Card> keyed = stack.answerable();
        List<Node> before = List.copyOf(stack.getChildren());
        refresh();
        if (keyed.filter(card -> card instanceof TaskCard && card.getParent() != null)
                        .isPresent()
                && stack.answerable()
                        .filter(card -> card instanceof DecisionCard && !before.contains(card))
                        .isPresent()) {
            guardLeft = ANSWER_GUARD_SECONDS;
        }
        ShipState state = next.state();
        boolean idle = station != null && UnansweredCards.at(station, state) == 0;
        elsewhere.forEach((other, button) -> {
            long waiting = UnansweredCards.at(other, state);
            boolean wanted = UnansweredCards.wantAPlayer(other, state);
            String words = look.text(
                    wanted ? "tasks.elsewhere" : "tasks.with_crew",
                    waiting,
                    look.texts().name("station", other),
                    other.crewName());
            button.pseudoClassStateChanged(WITH_CREW, !wanted);
            button.setText(look.text("with_key", words, look.keyName(KeyControl.of(other))));
            // While this station has work, the tabs' badges are enough, and the cards need the room.
            CrewPost post = state.post(other);
            Boxes.show(
                    button,
                    post.player() == null
                            && post.open(state.now())
                            && other != station
                            && waiting > 0
                            && idle
                            && stack.heightTaken() < room / 2);
        });
        return stack.heightTaken() + FRAME_HEIGHT;
    }

    public void animate(double seconds) {
        guardLeft = Math.max(0, guardLeft - seconds);
    }

    public boolean isEmpty() {
        return stack.lead().isEmpty();
    }

    public Optional<Node> openCard() {
        return stack.lead().map(Node.class::cast);
    }

    /** Returns the time that the open card has left, as it shows it, or nothing if it has no limit. */
    public String timeLeft() {
        return stack.lead().map(Card::timeLeft).orElse("");
    }

    private void refresh() {
        stack.show(this::updatedCards, room);
        Boxes.show(empty, stack.lead().isEmpty());
        Boxes.show(stack, stack.lead().isPresent());
        nextHint.setVisible(stack.getChildren().size() > 1);
    }

    private List<Card> updatedCards() {
        ShipView view = requireNonNull(ship);
        StationCards own = requireNonNull(cards);
        List<Card> all = new ArrayList<>(own.show(view));
        if (repair == null && all.stream().anyMatch(card -> card instanceof DecisionCard && card.getParent() == null)) {
            stack.pin(null);
        }
        Optional.ofNullable(started)
                .flatMap(system -> StartedRepairs.underWay(view.state(), system))
                .flatMap(own::cardOf)
                .ifPresent(card -> {
                    stack.pin(card);
                    started = null;
                });
        if (repair != null) {
            repair.show(view);
            all.add(0, repair);
        }
        return all;
    }

    /** After a choice the most pressing card leads again, but a task whose cure has changed stays open. */
    private void afterChoice(ShipCommand command) {
        screen.releaseFocus().run();
        if (command instanceof CrewCommand.StartRepair start) {
            started = start.system();
            repair = null;
        }
        if (!(command instanceof CrewCommand.ChooseCure)) {
            stack.pin(null);
        }
    }

    /** Shows where a goal is met. For a system's health, that is its repair, or the card that starts one. */
    private void point(Condition goal) {
        ShipView view = requireNonNull(ship);
        ConditionText.repaired(goal)
                .ifPresentOrElse(
                        system -> {
                            screen.releaseFocus().run();
                            if (StartedRepairs.underWay(view.state(), system).isPresent()) {
                                started = system;
                            } else {
                                repair = new RepairCard(look, view, system, actions::send, this::closeRepair);
                                stack.pin(repair);
                            }
                            refresh();
                        },
                        () -> screen.point().accept(goal));
    }

    /** Opens the repair card at the station's worst system, or moves it on to the next damaged one. */
    public void offerRepair() {
        ShipView view = requireNonNull(ship);
        List<SystemId> damaged =
                new RepairOffers(requireNonNull(requireNonNull(cards).station()), view.state()).damaged();
        if (repair != null) {
            repair.pickNext();
        } else if (!damaged.isEmpty()) {
            repair = new RepairCard(look, view, damaged.get(0), actions::send, this::closeRepair);
        }
        stack.pin(repair);
        refresh();
    }

    /** Closes the repair card, and returns whether it was open. */
    public boolean closeRepair() {
        boolean open = repair != null;
        repair = null;
        refresh();
        return open;
    }

    /** Handles a key that works the cards, and returns whether it was one. */
    public boolean press(KeyControl control) {
        switch (control) {
            case PLAY -> {
                if (isFocusWithin() && getScene().getFocusOwner() instanceof Button focused) {
                    focused.fire();
                } else {
                    stack.task(TaskCard::hasMainAction).ifPresent(TaskCard::runMainAction);
                }
            }
            case BY_HAND -> stack.task(TaskCard::takesAHand).ifPresent(TaskCard::sendCrew);
            case ANSWER_1, ANSWER_2, ANSWER_3, ANSWER_4 ->
                stack.answerable()
                        .filter(card -> guardLeft == 0)
                        .ifPresent(card -> card.choices.press(KeyControl.ANSWERS.indexOf(control)));
            case NEXT_CARD -> {
                look.play(Sounds.PRESS);
                stack.openNext();
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
