package dogwatch.sim.offwatch.rules;

import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The credits that people take into the lounge, and what comes back. */
final class Purses {
    private Purses() {}

    static ActivityInput evening(OffWatchTransaction deck, PersonId by, Party party, int limit) {
        List<LoungePlayer> patrons = Stream.of(by, by.partner())
                .limit(party.twoPeople() ? 2 : 1)
                .map(deck::person)
                .map(person -> new LoungePlayer(Math.min(limit, person.credits()), person.charisma()))
                .toList();
        return new ActivityInput.Lounge(patrons, deck.state().stable());
    }

    /** Reserves each player's purse. It needs no ledger entry, because the credits still belong to their owner. */
    static List<Integer> setAside(OffWatchTransaction deck, PersonId by, @Nullable ActivityInput activityInput) {
        List<Integer> purses = activityInput instanceof ActivityInput.Lounge evening
                ? evening.patrons().stream().map(LoungePlayer::purse).toList()
                : List.of();
        for (int seat = 0; seat < purses.size(); seat++) {
            add(deck, seat == 0 ? by : by.partner(), -purses.get(seat));
        }
        return purses;
    }

    /** Returns the purses with their winnings or losses, and reports whether the break's cap reduced any winnings. */
    static boolean settle(
            OffWatchTransaction deck, OpenActivity openActivity, ActivityYield activityYield, boolean aborted) {
        boolean cutShort = false;
        for (int seat = 0; seat < openActivity.purses().size(); seat++) {
            int purse = openActivity.purses().get(seat);
            int change = Math.max(
                    -purse,
                    seat < activityYield.credits().size()
                            ? activityYield.credits().get(seat)
                            : 0);
            int won = aborted ? 0 : Math.max(0, change);
            int paid = deck.claimBenefit(Benefit.WINNINGS, won);
            cutShort |= paid < won;
            add(deck, openActivity.in(seat), purse);
            deck.pay(openActivity.in(seat), Math.min(0, change) + paid, LedgerEntry.Cause.WAGERED);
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
