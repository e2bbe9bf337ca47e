from facedown.table import odds


def test_odds_that_are_not_quick_come_the_same_from_a_worker(market, monkeypatch):
    def asked(seconds):
        monkeypatch.setattr(odds, "QUICK_SECONDS", seconds)
        live, trips = odds.LiveOdds(), []

        async def run(work, *arguments):
            trips.append(work)
            return work(*arguments)

        monkeypatch.setattr(live._worker, "run", run)
        try:
            figures = market.run(live.figures(market.table, market.table.state.match(1), market.seat("Hana")))
            return figures, bool(trips)
        finally:
            live.close()

    quick, used_a_worker = asked(60)
    assert quick and not used_a_worker
    assert asked(0) == (quick, True)
