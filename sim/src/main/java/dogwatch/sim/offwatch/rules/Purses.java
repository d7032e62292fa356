package dogwatch.sim.offwatch.rules;

import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The credits that people take into the lounge, and what comes back. */
final class Purses {
    private Purses() {}

    static ActivityInput evening(OffWatchTransaction deck, List<PersonId> people, int limit) {
        List<LoungePlayer> patrons = people.stream()
                .map(deck::person)
                .map(person -> new LoungePlayer(Math.min(limit, person.credits()), person.charisma()))
                .toList();
        return new ActivityInput.Lounge(patrons, deck.state().stable());
    }

    /** Reserves each player's purse. It needs no ledger entry, because the credits still belong to their owner. */
    static List<Integer> setAside(
            OffWatchTransaction deck, List<PersonId> people, @Nullable ActivityInput activityInput) {
        List<Integer> purses = activityInput instanceof ActivityInput.Lounge evening
                ? evening.patrons().stream().map(LoungePlayer::purse).toList()
                : List.of();
        for (int seat = 0; seat < purses.size(); seat++) {
            add(deck, people.get(seat), -purses.get(seat));
        }
        return purses;
    }

    /**
     * Returns the purses with their winnings or losses, and reports whether the break's cap reduced any winnings. What one person
     * has won from the other is paid whole, as the cap is on what the lounge pays.
     */
    static boolean settle(
            OffWatchTransaction deck, OpenActivity openActivity, ActivityYield activityYield, boolean aborted) {
        List<Integer> purses = openActivity.purses();
        List<Integer> changes = IntStream.range(0, purses.size())
                .mapToObj(seat -> Math.max(
                        -purses.get(seat),
                        seat < activityYield.credits().size()
                                ? activityYield.credits().get(seat)
                                : 0))
                .toList();
        int lostByPeople =
                changes.stream().mapToInt(change -> Math.max(0, -change)).sum();
        boolean cutShort = false;
        for (int seat = 0; seat < purses.size(); seat++) {
            int won = aborted ? 0 : Math.max(0, changes.get(seat));
            int fromTheOther = Math.min(won, lostByPeople);
            int paid = fromTheOther + deck.claimBenefit(Benefit.WINNINGS, won - fromTheOther);
            cutShort |= paid < won;
            add(deck, openActivity.in(seat), purses.get(seat));
            deck.pay(openActivity.in(seat), Math.min(0, changes.get(seat)) + paid, LedgerEntry.Cause.WAGERED);
        }
        if (!activityYield.stable().isEmpty()) {
            deck.set(deck.state().withStable(activityYield.stable()));
        }
        return cutShort;
    }

    private static void add(OffWatchTransaction deck, PersonId personId, int credits) {
        Shipmate person = deck.person(personId);
        deck.set(person.withCredits(person.credits() + credits));
    }
}
