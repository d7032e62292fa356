package dogwatch.app.ui.offwatch;

import dogwatch.app.host.DeckConnection;
import dogwatch.app.ui.shared.SharedGames;
import dogwatch.app.ui.songs.SongPicker;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.rules.ActivityRules;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.song.SongGame;
import dogwatch.stations.offwatch.Spot;
import dogwatch.stations.offwatch.SpotActivities;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.input.MenuKeys;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** The prompts shown between walking up to a place on the deck and playing a game there. */
final class ActivityPrompts {
    private static final List<Integer> LEVELS =
            IntStream.rangeClosed(Difficulty.MIN, Difficulty.MAX).boxed().toList();

    /** Which player has walked up to which spot, and whether the other player is nearby. */
    record Approach(LocalPlayer by, Spot spot, boolean inCompany) {}

    /** The callbacks for the player's possible answers. */
    record Answers(
            Consumer<DeckConnection.ActivityRequest> begin,
            Consumer<OpenActivity> resume,
            Consumer<OpenActivity> giveUp) {}

    private final Console console;
    private final Look look;
    private final GameRegistry games;
    private final ViewRegistry views;
    private final SongPicker songPicker;
    private final SharedGames shared;
    private final ObjectProperty<Integer> difficulty = new SimpleObjectProperty<>(Difficulty.MIN);

    @Inject
    ActivityPrompts(
            Console console,
            Look look,
            GameRegistry games,
            ViewRegistry views,
            SongPicker songPicker,
            SharedGames shared) {
        this.shared = shared;
        this.songPicker = songPicker;
        this.console = console;
        this.look = look;
        this.games = games;
        this.views = views;
    }

    void choose(String title, List<Spot> spots, Consumer<Spot> chosen) {
        List<Button> choices = IntStream.range(0, spots.size())
                .mapToObj(index -> console.answerButton(
                        "spot-" + index,
                        SpotActivities.name(spots.get(index), look),
                        () -> chosen.accept(spots.get(index))))
                .toList();
        ask(title, look.text("deck.which"), List.of(), choices);
    }

    void offer(DeckView view, Approach approach, Answers answers) {
        if (SpotActivities.activityAt(approach.spot(), Difficulty.MIN).isPresent()) {
            offer(
                    view,
                    approach,
                    answers,
                    level -> SpotActivities.activityAt(approach.spot(), level).orElseThrow());
            return;
        }
        Place place = ((Spot.Room) approach.spot()).place();
        List<Game<?, ?, ?>> pastimes = games.all().stream()
                .filter(game -> game.info().definition().venue() == place.venue()
                        && views.find(game).isPresent())
                .toList();
        Consumer<Game<?, ?, ?>> offer =
                game -> offer(view, approach, answers, level -> activityFor(place, game, level));
        String name = look.texts().name("station", place.venue());
        if (pastimes.isEmpty()) {
            console.showNotice(look.text("deck.no_games", name));
        } else if (pastimes.size() == 1) {
            offer.accept(pastimes.get(0));
        } else {
            PlaceMenu.open(
                    console,
                    look,
                    name,
                    pastimes.stream()
                            .map(game -> new PlaceMenu.Entry(
                                    game.info().type(),
                                    views.find(game).orElseThrow(),
                                    views.shownDefinition(game, look).name(),
                                    new TrophyList(look, view).note(game.info().type()),
                                    () -> offer.accept(game)))
                            .toList());
        }
    }

    private static Activity activityFor(Place place, Game<?, ?, ?> game, int level) {
        String type = game.info().type();
        if (!(game instanceof DeckGame)) {
            return new Activity.Pastime(place, type, level);
        }
        return place == Place.GYM
                ? new Activity.Fixture(type, level)
                : new Activity.Wager(type, level, !(game instanceof SongGame));
    }

    private void offer(DeckView view, Approach approach, Answers answers, IntFunction<Activity> atLevel) {
        Activity activity = atLevel.apply(difficulty.get());
        boolean second = approach.by() == LocalPlayer.SECOND;
        Optional<Game<?, ?, ?>> game = games.find(activity.game());
        Optional<OpenActivity> waiting =
                view.life().openActivity(view.console(), activity.game()).filter(open -> !open.shared());
        Optional<Message> obstacle = ActivityRules.obstacle(view.life(), view.who(second), activity);
        int speed = look.preferences().get().gameSpeed();
        Consumer<Party> begin = party -> songPicker.choose(
                game.orElseThrow(),
                views.find(game.orElseThrow()).orElseThrow().cover(),
                difficulty.get(),
                approach.by(),
                booking -> answers.begin()
                        .accept(new DeckConnection.ActivityRequest(
                                second, atLevel.apply(difficulty.get()), party, speed, booking)));
        if (waiting.isPresent() && !view.life().closed().contains(activity.place())) {
            offerToResume(
                    game.map(each -> views.shownDefinition(each, look).name()).orElse(activity.game()),
                    waiting.get(),
                    answers);
        } else if (game.isEmpty() || obstacle.isPresent()) {
            console.showError(look.texts().get(obstacle.orElse(Message.of("deck.refused.no_game", activity.game()))));
        } else if (approach.spot() instanceof Spot.Find) {
            begin.accept(Party.ALONE);
        } else {
            List<Node> more = new ArrayList<>(new TrophyList(look, view).rows(activity.game()));
            if (approach.spot() instanceof Spot.Room) {
                more.add(Boxes.row(
                        Boxes.WIDE,
                        Type.BODY.label(look.text("practice.difficulty")),
                        Segments.of(look, "visit-difficulty-", LEVELS, String::valueOf, difficulty)));
            }
            boolean askOther = Party.of(game.get()).stream().anyMatch(Party::twoPeople) && approach.inCompany();
            String detail = askOther
                    ? look.text(
                            "deck.join_in",
                            look.texts().name("player", approach.by().other()))
                    : views.shownDefinition(game.get(), look).description();
            ask(
                    activity.place() == Place.LOUNGE || activity.place() == Place.GYM
                            ? views.shownDefinition(game.get(), look).name()
                            : SpotActivities.name(approach.spot(), look),
                    detail,
                    more,
                    Stream.concat(company(game.get(), askOther, begin).stream(), otherConsoles(game.get(), atLevel))
                            .toList());
        }
    }

    private List<Button> company(Game<?, ?, ?> game, boolean otherIsNear, Consumer<Party> begin) {
        List<Party> parties = Party.of(game).stream()
                .filter(party -> !party.twoPeople() || otherIsNear)
                .toList();
        if (parties.equals(List.of(Party.ALONE))) {
            return List.of(
                    console.answerButton("visit-alone", look.text("deck.play"), () -> begin.accept(Party.ALONE)));
        }
        return parties.stream()
                .sorted(Comparator.comparing(party -> !party.twoPeople()))
                .map(party -> console.answerButton(
                        "visit-" + Keys.of(party), look.texts().name("party", party), () -> begin.accept(party)))
                .toList();
    }

    /** Returns the buttons that invite a player at another console. */
    private Stream<Button> otherConsoles(Game<?, ?, ?> game, IntFunction<Activity> atLevel) {
        return Party.of(game).stream()
                .filter(party -> party.twoPeople() && game instanceof SharedGame && shared.inCompany())
                .map(party -> console.answerButton(
                        "invite-" + Keys.of(party),
                        look.texts().name("shared.invite", party),
                        () -> shared.inviteTo(atLevel.apply(difficulty.get()), party)));
    }

    private void offerToResume(String game, OpenActivity openActivity, Answers answers) {
        ask(
                game,
                look.text("deck.waiting"),
                List.of(),
                List.of(
                        console.answerButton(
                                "visit-resume",
                                look.text("suspended.resume"),
                                () -> answers.resume().accept(openActivity)),
                        console.answerButton(
                                "visit-give-up",
                                look.text("deck.give_up"),
                                () -> answers.giveUp().accept(openActivity))));
    }

    /** Shows a prompt with the given choices and a Back button. The first choice has the focus. */
    private void ask(String title, String detail, List<Node> more, List<Button> choices) {
        Button cancel =
                Buttons.plain(look, "no-visit", look.withKey("back", KeyControl.BACK), console::dismissQuestion);
        Prompt prompt = new Prompt(
                look.text("deck.strip"),
                title,
                detail,
                Stream.concat(choices.stream(), Stream.of(cancel)).toArray(Button[]::new));
        more.forEach(prompt::with);
        Boxes.styled(choices.get(0), "primary");

        MenuKeys.admitSecondPlayer(prompt, look.bindings());
        console.ask(prompt, console::dismissQuestion);
    }
}
