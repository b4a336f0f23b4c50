package vocab

// Description is what a model is told about a built-in action by default.
func (a Action) Description() string {
	switch a {
	case Apply:
		return "let this write update the state now"
	case Discard:
		return "drop this write and keep the current state"
	case Defer:
		return "hold this write until the related in-flight operations finish, then decide again"
	case Send:
		return "send the request now"
	case Coalesce:
		return "do not send; reuse the result of the identical request that is in flight or just finished"
	case Delay:
		return "wait before sending, backing off so the service can recover"
	case Block:
		return "do not send; fail this request immediately"
	case ServeCached:
		return "answer with the last successful response for this request instead"
	case Deliver:
		return "pass the failure to the application as it is"
	case Retry:
		return "retry the request after a short backoff"
	case Wait:
		return "keep waiting for the request"
	case Hedge:
		return "send a second identical request and use whichever answers first"
	case Ignore:
		return "leave the state as it is"
	case Rollback:
		return "restore the affected state to its last consistent snapshot"
	case Resync:
		return "reload the affected state from its source"
	}
	return ""
}

// Description is what a model is told about a default diagnosis by default.
func (d Diagnosis) Description() string {
	switch d {
	case Expected:
		return "normal behaviour, nothing is wrong"
	case Stale:
		return "outdated data or an older operation is about to replace newer state"
	case Conflict:
		return "concurrent operations are competing over the same state or resource"
	case Duplicate:
		return "the same change or request is happening again without a new intent"
	case Inconsistent:
		return "the state contradicts itself or relationships it normally keeps"
	case Failing:
		return "an operation keeps failing or its failures follow a pattern"
	case Slow:
		return "an operation is far slower than usual"
	case Overload:
		return "work is being triggered far more often than usual"
	case Unusual:
		return "this differs from how the same operation normally behaves"
	case Transient:
		return "a one-off failure that is likely to succeed if tried again"
	}
	return ""
}
