package wording

import "github.com/genclass-dev/genclass-sim/runtime/vocab"

// paraphrases are model-labelled ways to describe one option. The first tersePerLabel fit the compact budget.
type paraphrases [7]string

const tersePerLabel = 3

var actionParaphrases = map[vocab.Action]paraphrases{
	vocab.Apply: {
		"write it now", "accept the change", "let the update land",
		"commit the new value to the store right away",
		"allow the change, just as the app asked",
		"go ahead and overwrite the current value",
		"do not interfere with this update",
	},
	vocab.Discard: {
		"throw the write away", "skip this update", "reject the change",
		"never apply this change, so the store keeps what it has",
		"suppress the incoming value in favour of the present one",
		"cancel this update without telling the caller",
		"act as if this write had not been proposed",
	},
	vocab.Defer: {
		"decide on it later", "park the write for now", "postpone the update",
		"set the change aside while related work is pending, and look at it again afterwards",
		"pause this update until the overlapping operations are done",
		"neither apply nor drop it yet; reconsider once pending requests settle",
		"queue the write behind the work that is still running",
	},
	vocab.Send: {
		"let it go out", "issue it right away", "make the call",
		"put the request on the network at once, unchanged",
		"allow the call to reach the server as the app intended",
		"forward it to the server with no wait",
		"do not interfere with this request",
	},
	vocab.Coalesce: {
		"share the twin's reply", "merge with the same call", "reuse the matching call",
		"skip the network and hand back the answer of a matching request, pending or just completed",
		"fold this call into the identical one so that the server sees only one",
		"let both callers share a single response",
		"deduplicate it against the equal request made a moment ago",
	},
	vocab.Delay: {
		"back off, then send", "send it a bit later", "pause before sending",
		"hold the call for a while to give the server room, then let it go",
		"slow this request down instead of firing it at once",
		"send it only after a backoff period",
		"ease the pressure on the service by postponing the call",
	},
	vocab.Block: {
		"refuse the request", "fail it without sending", "stop the call",
		"keep the call off the network and give the app an error at once",
		"reject it locally so that the server never sees it",
		"answer with a 503 straight away instead of sending",
		"cut the request off and report it as failed",
	},
	vocab.ServeCached: {
		"use the saved response", "reply from the cache", "reuse an old good reply",
		"give the app the most recent good answer to this request",
		"substitute a stored copy of an earlier successful reply",
		"fall back on what this request returned the last time it worked",
		"respond from memory, although the data may have aged",
	},
	vocab.Deliver: {
		"let the app see it", "hand over the error", "pass it on unchanged",
		"give the failed result to the caller untouched",
		"leave the failure for the app's own error handling",
		"surface the error and attempt no recovery",
		"do not interfere with this failure",
	},
	vocab.Retry: {
		"try again", "resend after a pause", "make another attempt",
		"hide this failure and repeat the same call shortly",
		"wait a moment and issue the request once more",
		"give the call another chance before the app hears of it",
		"back off briefly, then send it again",
	},
	vocab.Wait: {
		"let it finish", "give it more time", "stay with this call",
		"leave the pending request to complete by itself",
		"be patient until the server replies",
		"take no step while the call is outstanding",
		"do not interfere with this slow request",
	},
	vocab.Hedge: {
		"race a second copy", "send a backup request", "call again in parallel",
		"start a duplicate alongside it and take the faster reply",
		"keep it running, but also fire the same call once more; the first answer wins",
		"race the slow call against a fresh copy",
		"issue a parallel attempt in case this one is stuck",
	},
	vocab.Ignore: {
		"do nothing", "change nothing", "carry on as is",
		"keep the current values and move on",
		"accept the state without any repair",
		"let the app continue untouched",
		"do not interfere with the stores",
	},
	vocab.Rollback: {
		"revert the state", "undo to the last good", "restore the snapshot",
		"put back the values from the last moment when everything agreed",
		"undo the recent changes by returning to a known good copy",
		"rewind the affected stores to before the problem",
		"replace the current values with the latest sound snapshot",
	},
	vocab.Resync: {
		"fetch it afresh", "reload from the source", "refresh the store",
		"ask the app to load this data again from where it came",
		"replace the local copy with a fresh one from the server",
		"run the store's reload handler",
		"bring the affected data back in line with its origin",
	},
}

var diagnosisParaphrases = map[vocab.Diagnosis]paraphrases{
	vocab.Expected: {
		"all is well", "no problem here", "working as intended",
		"the app is doing what it was meant to do",
		"ordinary activity that needs no attention",
		"it may look odd, but it is harmless",
		"there is no fault in this situation",
	},
	vocab.Stale: {
		"old data over new", "out-of-date result", "already superseded",
		"a late result would overwrite something more recent",
		"this belongs to an earlier intent that the user has moved on from",
		"newer information exists, and this would put the old back",
		"the data was overtaken before it arrived",
	},
	vocab.Conflict: {
		"competing changes", "two writers collide", "a fight over one value",
		"overlapping operations want different things for the same data",
		"two changes to one resource are racing each other",
		"simultaneous edits clash, and one may undo the other",
		"several operations contend for the same record",
	},
	vocab.Duplicate: {
		"an unintended repeat", "done twice by accident", "one intent, sent again",
		"something meant to happen once is happening a second time",
		"a copy of an earlier request or change that nobody asked for",
		"one action by the user is taking effect more than once",
		"a redundant repeat of work already under way or done",
	},
	vocab.Inconsistent: {
		"values disagree", "a broken invariant", "fields out of step",
		"related fields no longer add up",
		"a rule that always held between values has been broken",
		"one part of the state says something that another part denies",
		"a derived value has drifted from the data it comes from",
	},
	vocab.Failing: {
		"repeated failures", "it keeps breaking", "a persistent fault",
		"the same call fails again and again",
		"errors are recurring rather than isolated",
		"a run of failures suggests that the service is down or broken",
		"this is a lasting fault, not a blip",
	},
	vocab.Slow: {
		"taking too long", "abnormal latency", "far behind its usual",
		"the response time is well above what is normal for this call",
		"it has been running much longer than it ordinarily does",
		"the server is answering, but very late",
		"latency has spiked compared with the baseline",
	},
	vocab.Overload: {
		"too many calls", "a request storm", "firing far too often",
		"the same work is being started at an excessive rate",
		"a flood of calls, well beyond the normal frequency",
		"the app is hammering the service",
		"activity has surged far past its usual pace",
	},
	vocab.Unusual: {
		"out of character", "not its usual effect", "an atypical outcome",
		"the operation did something that it almost never does",
		"its effect departs from the pattern of earlier runs",
		"the result has a different shape from the ones seen before",
		"an anomaly compared with this operation's history",
	},
	vocab.Transient: {
		"a passing glitch", "a one-time failure", "a brief hiccup",
		"an isolated error that another attempt would probably avoid",
		"it failed this once, but the service is otherwise healthy",
		"a momentary fault that should clear by itself",
		"bad luck on a single call, with no pattern behind it",
	},
}
