package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Fixture;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the gym remembers: the cup, and how each person has fared at each of its games. */
public record Gym(Cup cup, List<Form> forms) {
    public static final Gym UNUSED = new Gym(Cup.FIRST, List.of());

    /** One person's matches at one game. */
    public record Form(PersonId who, String game, int won, int lost) {}

    public Gym {
        forms = List.copyOf(forms);
    }

    /** Most wins first, and then fewest losses. */
    public List<Form> standings(String game) {
        return forms.stream()
                .filter(form -> form.game().equals(game))
                .sorted(Comparator.comparingInt((Form form) -> -form.won()).thenComparingInt(Form::lost))
                .toList();
    }

    /** Enters a match that was won or lost; a draw is neither. The outcome is that of whoever opened the visit. */
    public static void enter(OffWatchTransaction books, OpenActivity visit, Game<?, ?, ?> game, Party party, Outcome outcome, ActivityYield haul) {
        boolean drawn = outcome == Outcome.PARTIAL && game instanceof DeckGame<?, ?, ?> sport && sport.canBeDrawn();
        if (!(visit.pursuit() instanceof Activity.Fixture fixture) || outcome == Outcome.ABORT || drawn) {
            return;
        }
        boolean won = outcome == Outcome.SUCCESS;
        Gym gym = books.life().gym().after(visit.by(), fixture.game(), won).reaching(haul.cup());
        if (party.twoPeople()) {
            gym = gym.after(visit.by().partner(), fixture.game(), won == (party == Party.PAIR));
        }
        books.set(books.life().withGym(gym));
    }

    private Gym after(PersonId who, String game, boolean won) {
        Predicate<Form> theirs = form -> form.who().equals(who) && form.game().equals(game);
        Form before = forms.stream().filter(theirs).findFirst().orElse(new Form(who, game, 0, 0));
        Form now = new Form(who, game, before.won() + (won ? 1 : 0), before.lost() + (won ? 0 : 1));
        return new Gym(cup, Lists.plus(Lists.without(forms, theirs), now));
    }

    /** A match that waited while another console played the same fixture must not turn the cup back. */
    private Gym reaching(@Nullable Cup next) {
        Comparator<Cup> progress = Comparator.comparingInt(Cup::season)
                .thenComparingLong(
                        each -> each.fixtures().stream().filter(Fixture::played).count());
        return next != null && progress.compare(next, cup) > 0 ? new Gym(next, forms) : this;
    }
}
