package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Fixture;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The gym's records: the cup, and each person's wins and losses at each game. */
public record Gym(Cup cup, List<Form> forms) {
    public static final Gym UNUSED = new Gym(Cup.FIRST, List.of());

    /** One person's wins and losses at one game. */
    public record Form(PersonId who, String game, int won, int lost) {}

    public Gym {
        forms = List.copyOf(forms);
    }

    /** Returns a game's standings, ordered by most wins and then fewest losses. */
    public List<Form> standings(String game) {
        return forms.stream()
                .filter(form -> form.game().equals(game))
                .sorted(Comparator.comparingInt((Form form) -> -form.won()).thenComparingInt(Form::lost))
                .toList();
    }

    public Gym after(PersonId who, String game, boolean won) {
        Predicate<Form> theirs = form -> form.who().equals(who) && form.game().equals(game);
        Form before = forms.stream().filter(theirs).findFirst().orElse(new Form(who, game, 0, 0));
        Form now = new Form(who, game, before.won() + (won ? 1 : 0), before.lost() + (won ? 0 : 1));
        return new Gym(cup, Lists.plus(Lists.without(forms, theirs), now));
    }

    /** Adopts a cup only if it is further on. Another console may have played the same fixture in the meantime. */
    public Gym withCupIfLater(@Nullable Cup next) {
        Comparator<Cup> progress = Comparator.comparingInt(Cup::season)
                .thenComparingLong(
                        each -> each.fixtures().stream().filter(Fixture::played).count());
        return next != null && progress.compare(next, cup) > 0 ? new Gym(next, forms) : this;
    }
}
