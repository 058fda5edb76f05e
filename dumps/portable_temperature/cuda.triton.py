from ctypes import c_void_p, c_long, c_int
import torch
import math
import random
import os
import tempfile
from math import inf, nan
from cmath import nanj
from torch._inductor.hooks import run_intermediate_hooks
from torch._inductor.utils import maybe_profile
from torch._inductor.codegen.memory_planning import _align as align
from torch import device, empty_strided
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.select_algorithm import extern_kernels
from torch._C._dynamo.guards import copy_if_misaligned
import triton
import triton.language as tl
from torch._inductor.runtime.triton_heuristics import start_graph, end_graph
from torch._C import _cuda_getCurrentRawStream as get_raw_stream

aten = torch.ops.aten
inductor_ops = torch.ops.inductor
_quantized = torch.ops._quantized
assert_size_stride = torch._C._dynamo.guards.assert_size_stride
assert_size_stride_grouped = torch._C._dynamo.guards.assert_size_stride_grouped
assert_alignment = torch._C._dynamo.guards.assert_alignment
empty_strided_cpu = torch._C._dynamo.guards._empty_strided_cpu
empty_strided_cpu_pinned = torch._C._dynamo.guards._empty_strided_cpu_pinned
empty_strided_cuda = torch._C._dynamo.guards._empty_strided_cuda
empty_strided_xpu = torch._C._dynamo.guards._empty_strided_xpu
empty_strided_mtia = torch._C._dynamo.guards._empty_strided_mtia
reinterpret_tensor = torch._C._dynamo.guards._reinterpret_tensor
alloc_from_pool = torch.ops.inductor._alloc_from_pool
async_compile = AsyncCompile()
empty_strided_p2p = torch._C._distributed_c10d._SymmetricMemory.empty_strided_p2p


triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0 = async_compile.triton('triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*fp32', 'out_ptr0': '*fp32', 'out_ptr2': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 2, 'num_store': 2, 'num_reduction': 2, 'autotune_hints': set(), 'tiling_scores': {'x': 32064, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0(in_ptr0, in_ptr1, out_ptr0, out_ptr2, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp11 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp5 = tl.broadcast_to(tmp4, [XBLOCK, R0_BLOCK])
    tmp7 = tl.where(xmask, tmp5, float("-inf"))
    tmp8 = triton_helpers.max2(tmp7, 1)[:, None].to(tl.float32)
    tmp9 = tmp4 == tmp8
    tmp10 = tmp4 - tmp8
    tmp12 = tl.full([1, 1], 0.0, tl.float32)
    tmp13 = tl.maximum(tmp11, tmp12, tl.PropagateNan.ALL)
    tmp14 = tl.full([1, 1], 1e-05, tl.float32)
    tmp15 = tmp13 < tmp14
    tmp16 = tl.full([1, 1], 1.0, tl.float32)
    tmp17 = tmp13 != tmp16
    tmp18 = tmp15 & tmp17
    tmp19 = tl.full([1, 1], False, tl.int1)
    tmp20 = tmp19 | tmp18
    tmp21 = tmp20 == 0
    tmp22 = tmp21 & tmp17
    tmp23 = tl.where(tmp22, tmp13, tmp16)
    tmp24 = (tmp16 / tmp23)
    tmp25 = tl.full([1, 1], 1e-30, tl.float32)
    tmp26 = tl.maximum(tmp24, tmp25, tl.PropagateNan.ALL)
    tmp27 = tl.full([1, 1], 1e+30, tl.float32)
    tmp28 = tl.minimum(tmp26, tmp27, tl.PropagateNan.ALL)
    tmp29 = tmp10 * tmp28
    tmp30 = tl.where(tmp9, tmp12, tmp29)
    tmp31 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp32 = tmp30 * tmp31
    tmp33 = libdevice.isnan(tmp13).to(tl.int1)
    tmp34 = tl.full([1, 1], float("nan"), tl.float32)
    tmp35 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp36 = tl.where(tmp33, tmp34, tmp35)
    tmp37 = tmp4 >= tmp36
    tmp38 = libdevice.exp2(tmp32)
    tmp39 = tl.where(tmp37, tmp38, tmp12)
    tmp40 = tl.broadcast_to(tmp39, [XBLOCK, R0_BLOCK])
    tmp42 = tl.where(xmask, tmp40, 0)
    tmp43 = tl.sum(tmp42, 1)[:, None].to(tl.float32)
    tl.store(out_ptr0 + (x3), tmp8, xmask)
    tl.store(out_ptr2 + (x3), tmp43, xmask)
''', device_str='cuda')


triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1 = async_compile.triton('triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*fp32', 'in_ptr0': '*i64', 'in_ptr1': '*i64', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr0': '*i64', 'out_ptr1': '*fp32', 'out_ptr2': '*i64', 'out_ptr4': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 9, 'num_store': 5, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 120, 'r0_': 16032}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr0, out_ptr1, out_ptr2, out_ptr4, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (x0), xmask)
    tmp24 = tl.load(in_ptr1 + (x0), xmask)
    tmp1 = tl.full([1, 1], 1, tl.int64)
    tmp2 = tmp0 + tmp1
    tmp3 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp4 = tmp2 * tmp3
    tmp5 = tl.full([1, 1], 30, tl.int64)
    tmp6 = tmp4 >> tmp5
    tmp7 = tl.full([1, 1], 17179869183, tl.int64)
    tmp8 = tmp6 & tmp7
    tmp9 = tmp4 ^ tmp8
    tmp10 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp11 = tmp9 * tmp10
    tmp12 = tl.full([1, 1], 27, tl.int64)
    tmp13 = tmp11 >> tmp12
    tmp14 = tl.full([1, 1], 137438953471, tl.int64)
    tmp15 = tmp13 & tmp14
    tmp16 = tmp11 ^ tmp15
    tmp17 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp18 = tmp16 * tmp17
    tmp19 = tl.full([1, 1], 31, tl.int64)
    tmp20 = tmp18 >> tmp19
    tmp21 = tl.full([1, 1], 8589934591, tl.int64)
    tmp22 = tmp20 & tmp21
    tmp23 = tmp18 ^ tmp22
    tmp25 = tmp23 ^ tmp24
    tmp26 = tmp25 + tmp1
    tmp27 = tmp26 * tmp3
    tmp28 = tmp27 >> tmp5
    tmp29 = tmp28 & tmp7
    tmp30 = tmp27 ^ tmp29
    tl.store(out_ptr0 + (x0), tmp30, xmask)
    _tmp33 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp31 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tmp32 = tl.broadcast_to(tmp31, [XBLOCK, R0_BLOCK])
        tmp34 = tl.maximum(_tmp33, tmp32, tl.PropagateNan.ALL)
        _tmp33 = tl.where(r0_mask & xmask, tmp34, _tmp33)
    tmp33 = triton_helpers.max2(_tmp33, 1)[:, None]
    tl.store(out_ptr1 + (x0), tmp33, xmask)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp35 = tl.full([1, 1], -4658895280553007687, tl.int64)
        tmp36 = tmp30 * tmp35
        tmp37 = tl.full([1, 1], 27, tl.int64)
        tmp38 = tmp36 >> tmp37
        tmp39 = tl.full([1, 1], 137438953471, tl.int64)
        tmp40 = tmp38 & tmp39
        tmp41 = tmp36 ^ tmp40
        tmp42 = tl.full([1, 1], -7723592293110705685, tl.int64)
        tmp43 = tmp41 * tmp42
        tmp44 = tl.full([1, 1], 31, tl.int64)
        tmp45 = tmp43 >> tmp44
        tmp46 = tl.full([1, 1], 8589934591, tl.int64)
        tmp47 = tmp45 & tmp46
        tmp48 = tmp43 ^ tmp47
        tmp49 = tl.full([1, 1], 0, tl.int64)
        tmp50 = tmp48 ^ tmp49
        tmp51 = (r0_1).to(tl.int64)
        tmp52 = (tmp51).to(tl.int64)
        tmp53 = tmp50 ^ tmp52
        tmp54 = tl.full([1, 1], 1, tl.int64)
        tmp55 = tmp53 + tmp54
        tmp56 = tl.full([1, 1], -7046029254386353131, tl.int64)
        tmp57 = tmp55 * tmp56
        tmp58 = tl.full([1, 1], 30, tl.int64)
        tmp59 = tmp57 >> tmp58
        tmp60 = tl.full([1, 1], 17179869183, tl.int64)
        tmp61 = tmp59 & tmp60
        tmp62 = tmp57 ^ tmp61
        tmp63 = tmp62 * tmp35
        tmp64 = tmp63 >> tmp37
        tmp65 = tmp64 & tmp39
        tmp66 = tmp63 ^ tmp65
        tmp67 = tmp66 * tmp42
        tl.store(out_ptr2 + (r0_1 + ks0*x0), tmp67, r0_mask & xmask)
    tmp71 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    _tmp122 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp68 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tl.debug_barrier()
        tmp91 = tl.load(out_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tl.debug_barrier()
        tmp69 = tmp68 == tmp33
        tmp70 = tmp68 - tmp33
        tmp72 = tl.full([1, 1], 0.0, tl.float32)
        tmp73 = tl.maximum(tmp71, tmp72, tl.PropagateNan.ALL)
        tmp74 = tl.full([1, 1], 1e-05, tl.float32)
        tmp75 = tmp73 < tmp74
        tmp76 = tl.full([1, 1], 1.0, tl.float32)
        tmp77 = tmp73 != tmp76
        tmp78 = tmp75 & tmp77
        tmp79 = tl.full([1, 1], False, tl.int1)
        tmp80 = tmp79 | tmp78
        tmp81 = tmp80 == 0
        tmp82 = tmp81 & tmp77
        tmp83 = tl.where(tmp82, tmp73, tmp76)
        tmp84 = (tmp76 / tmp83)
        tmp85 = tl.full([1, 1], 1e-30, tl.float32)
        tmp86 = tl.maximum(tmp84, tmp85, tl.PropagateNan.ALL)
        tmp87 = tl.full([1, 1], 1e+30, tl.float32)
        tmp88 = tl.minimum(tmp86, tmp87, tl.PropagateNan.ALL)
        tmp89 = tmp70 * tmp88
        tmp90 = tl.where(tmp69, tmp72, tmp89)
        tmp92 = tl.full([1, 1], 31, tl.int64)
        tmp93 = tmp91 >> tmp92
        tmp94 = tl.full([1, 1], 8589934591, tl.int64)
        tmp95 = tmp93 & tmp94
        tmp96 = tmp91 ^ tmp95
        tmp97 = tl.full([1, 1], 1, tl.int64)
        tmp98 = tmp96 >> tmp97
        tmp99 = tl.full([1, 1], 9223372036854775807, tl.int64)
        tmp100 = tmp98 & tmp99
        tmp101 = tmp100.to(tl.float32)
        tmp102 = tl.full([1, 1], 0.5, tl.float32)
        tmp103 = tmp101 + tmp102
        tmp104 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
        tmp105 = tmp103 * tmp104
        tmp106 = tl.full([1, 1], 0.9999999403953552, tl.float32)
        tmp107 = tl.minimum(tmp105, tmp106, tl.PropagateNan.ALL)
        tmp108 = -tmp107
        tmp109 = libdevice.log1p(tmp108)
        tmp110 = -tmp109
        tmp111 = tl_math.log(tmp110)
        tmp112 = -tmp111
        tmp113 = tmp90 + tmp112
        tmp114 = libdevice.isnan(tmp73).to(tl.int1)
        tmp115 = tl.full([1, 1], float("nan"), tl.float32)
        tmp116 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
        tmp117 = tl.where(tmp114, tmp115, tmp116)
        tmp118 = tmp68 >= tmp117
        tmp119 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp120 = tl.where(tmp118, tmp113, tmp119)
        tmp121 = tl.broadcast_to(tmp120, [XBLOCK, R0_BLOCK])
        tmp123 = tl.maximum(_tmp122, tmp121, tl.PropagateNan.ALL)
        _tmp122 = tl.where(r0_mask & xmask, tmp123, _tmp122)
        tl.store(in_out_ptr0 + (r0_1 + ks0*x0), tmp113, r0_mask & xmask)
    tmp122 = triton_helpers.max2(_tmp122, 1)[:, None]
    _tmp153 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    _tmp153_index = tl.full([XBLOCK, R0_BLOCK], 2147483647, tl.int32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp133 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tl.debug_barrier()
        tmp139 = tl.load(in_out_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tl.debug_barrier()
        tmp147 = tl.load(in_ptr4 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp124 = tl.full([1, 1], 0.0, tl.float32)
        tmp125 = tl.maximum(tmp71, tmp124, tl.PropagateNan.ALL)
        tmp126 = tl.full([1, 1], 1e-05, tl.float32)
        tmp127 = tmp125 < tmp126
        tmp128 = tl.full([1, 1], 1.0, tl.float32)
        tmp129 = tmp125 != tmp128
        tmp130 = tmp127 & tmp129
        tmp131 = tl.full([1, 1], False, tl.int1)
        tmp132 = tmp131 | tmp130
        tmp134 = libdevice.isnan(tmp125).to(tl.int1)
        tmp135 = tl.full([1, 1], float("nan"), tl.float32)
        tmp136 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
        tmp137 = tl.where(tmp134, tmp135, tmp136)
        tmp138 = tmp133 >= tmp137
        tmp140 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp141 = tl.where(tmp138, tmp139, tmp140)
        tmp142 = tl.full([1, 1], 5.6, tl.float32)
        tmp143 = tmp122 - tmp142
        tmp144 = tl.full([1, 1], float("inf"), tl.float32)
        tmp145 = tl.where(tmp132, tmp144, tmp143)
        tmp146 = tmp141 > tmp145
        tmp148 = tl.where(tmp146, tmp147, tmp124)
        tmp149 = tl_math.log(tmp148)
        tmp150 = tmp141 + tmp149
        tmp151 = tl.where(tmp132, tmp133, tmp150)
        tmp152 = tl.broadcast_to(tmp151, [XBLOCK, R0_BLOCK])
        _tmp153_next, _tmp153_index_next = triton_helpers.maximum_with_index(
            _tmp153, _tmp153_index, tmp152, rindex
        )
        _tmp153 = tl.where(r0_mask & xmask, _tmp153_next, _tmp153)
        _tmp153_index = tl.where(r0_mask & xmask, _tmp153_index_next, _tmp153_index)
    tmp153_val, tmp153_idx = triton_helpers.max_with_index(_tmp153, _tmp153_index, 1)
    tmp153 = tmp153_idx[:, None]
    tl.store(out_ptr4 + (x0), tmp153, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2 = async_compile.triton('triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr1': '*i64', 'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr2': '*i1', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2', 'mutated_arg_names': ['in_out_ptr1'], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 6, 'num_store': 2, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 84, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2(in_out_ptr1, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr2, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    x0 = xindex
    r0_1 = r0_index
    tmp0 = tl.load(in_ptr0 + (x0), xmask, eviction_policy='evict_last')
    tmp17 = tl.load(in_out_ptr1 + (x0), xmask, eviction_policy='evict_last')
    tmp52 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    tmp113 = tl.load(in_ptr4 + (x0), xmask)
    tmp114 = tl.load(in_ptr3 + (x0), xmask)
    tmp131 = tl.load(in_out_ptr1 + (x0), xmask)
    tmp1 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp2 = tmp0 * tmp1
    tmp3 = tl.full([1, 1], 27, tl.int64)
    tmp4 = tmp2 >> tmp3
    tmp5 = tl.full([1, 1], 137438953471, tl.int64)
    tmp6 = tmp4 & tmp5
    tmp7 = tmp2 ^ tmp6
    tmp8 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp9 = tmp7 * tmp8
    tmp10 = tl.full([1, 1], 31, tl.int64)
    tmp11 = tmp9 >> tmp10
    tmp12 = tl.full([1, 1], 8589934591, tl.int64)
    tmp13 = tmp11 & tmp12
    tmp14 = tmp9 ^ tmp13
    tmp15 = tl.full([1, 1], 4294967296, tl.int64)
    tmp16 = tmp14 ^ tmp15
    tmp18 = tl.full([1, 1], 256, tl.int64)
    tmp19 = tmp17 * tmp18
    tmp20 = ((-256) + ks0).to(tl.int64)
    tmp21 = (tmp20).to(tl.int64)
    tmp22 = tl.minimum(tmp19, tmp21, tl.PropagateNan.ALL)
    tmp23 = (r0_1).to(tl.int64)
    tmp24 = (tmp23).to(tl.int64)
    tmp25 = tmp22 + tmp24
    tmp26 = tl.full([1, 1], 0, tl.int64)
    tmp27 = tmp25 + tmp26
    tmp28 = tmp16 ^ tmp27
    tmp29 = tl.full([1, 1], 1, tl.int64)
    tmp30 = tmp28 + tmp29
    tmp31 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp32 = tmp30 * tmp31
    tmp33 = tmp19 - tmp22
    tmp34 = tmp33.to(tl.float32)
    tmp35 = (r0_1).to(tl.float32)
    tmp36 = (tmp35).to(tl.float32)
    tmp37 = tmp36 < tmp34
    tmp38 = ((-256) + ks0).to(tl.int32)
    tmp39 = tl.minimum(tmp19, tmp38, tl.PropagateNan.ALL)
    tmp40 = ((-255) + ks0).to(tl.int32)
    tmp41 = tmp39 + tmp40
    tmp42 = tmp39 < 0
    tmp43 = tl.where(tmp42, tmp41, tmp39)
    tl.device_assert(((0 <= tmp43) & (tmp43 < (-255) + ks0)) | ~(xmask), "index out of bounds: 0 <= tmp43 < (-255) + ks0")
    tmp45 = tl.load(in_ptr1 + (r0_1 + tmp43 + ks0*x0), xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
    tmp46 = tmp45.to(tl.float32)
    tmp47 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp48 = tl.where(tmp37, tmp47, tmp46)
    tl.device_assert(((0 <= tmp17) & (tmp17 < (255 + ks0) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp17 < (255 + ks0) // 256")
    tmp50 = tl.load(in_ptr2 + (tmp17 + ks1*x0), xmask, eviction_policy='evict_last')
    tmp51 = tmp48 - tmp50
    tmp53 = tl.full([1, 1], 0.0, tl.float32)
    tmp54 = tl.maximum(tmp52, tmp53, tl.PropagateNan.ALL)
    tmp55 = tl.full([1, 1], 1e-05, tl.float32)
    tmp56 = tmp54 < tmp55
    tmp57 = tl.full([1, 1], 1.0, tl.float32)
    tmp58 = tmp54 != tmp57
    tmp59 = tmp56 & tmp58
    tmp60 = tl.full([1, 1], False, tl.int1)
    tmp61 = tmp60 | tmp59
    tmp62 = tmp61 == 0
    tmp63 = tmp62 & tmp58
    tmp64 = tl.where(tmp63, tmp54, tmp57)
    tmp65 = (tmp57 / tmp64)
    tmp66 = tl.full([1, 1], 1e-30, tl.float32)
    tmp67 = tl.maximum(tmp65, tmp66, tl.PropagateNan.ALL)
    tmp68 = tl.full([1, 1], 1e+30, tl.float32)
    tmp69 = tl.minimum(tmp67, tmp68, tl.PropagateNan.ALL)
    tmp70 = tmp51 * tmp69
    tmp71 = tmp48 == tmp50
    tmp72 = tl.where(tmp71, tmp53, tmp70)
    tmp73 = tl.full([1, 1], 30, tl.int64)
    tmp74 = tmp32 >> tmp73
    tmp75 = tl.full([1, 1], 17179869183, tl.int64)
    tmp76 = tmp74 & tmp75
    tmp77 = tmp32 ^ tmp76
    tmp78 = tmp77 * tmp1
    tmp79 = tmp78 >> tmp3
    tmp80 = tmp79 & tmp5
    tmp81 = tmp78 ^ tmp80
    tmp82 = tmp81 * tmp8
    tmp83 = tmp82 >> tmp10
    tmp84 = tmp83 & tmp12
    tmp85 = tmp82 ^ tmp84
    tmp86 = tmp85 >> tmp29
    tmp87 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp88 = tmp86 & tmp87
    tmp89 = tmp88.to(tl.float32)
    tmp90 = tl.full([1, 1], 0.5, tl.float32)
    tmp91 = tmp89 + tmp90
    tmp92 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp93 = tmp91 * tmp92
    tmp94 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp95 = tl.minimum(tmp93, tmp94, tl.PropagateNan.ALL)
    tmp96 = -tmp95
    tmp97 = libdevice.log1p(tmp96)
    tmp98 = -tmp97
    tmp99 = tl_math.log(tmp98)
    tmp100 = -tmp99
    tmp101 = tmp72 + tmp100
    tmp102 = libdevice.isnan(tmp54).to(tl.int1)
    tmp103 = tl.full([1, 1], float("nan"), tl.float32)
    tmp104 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp105 = tl.where(tmp102, tmp103, tmp104)
    tmp106 = tmp48 >= tmp105
    tmp107 = tl.where(tmp106, tmp101, tmp47)
    tmp108 = tl.where(tmp61, tmp48, tmp107)
    tmp109 = tl.broadcast_to(tmp108, [XBLOCK, R0_BLOCK])
    tmp111 = tl.where(xmask, tmp109, float("-inf"))
    tmp112 = tl.broadcast_to(rindex, tmp111.shape)
    tmp110_val, tmp110_idx = triton_helpers.max_with_index(tmp111, tmp112, 1)
    tmp110 = tmp110_idx[:, None]
    tmp115 = tl.maximum(tmp114, tmp53, tl.PropagateNan.ALL)
    tmp116 = libdevice.isnan(tmp115).to(tl.int1)
    tmp117 = tl.where(tmp116, tmp103, tmp104)
    tmp118 = tmp113 >= tmp117
    tmp119 = tmp115 < tmp55
    tmp120 = tmp115 != tmp57
    tmp121 = tmp119 & tmp120
    tmp122 = tmp60 | tmp121
    tmp123 = tmp122 == 0
    tmp124 = tmp123 & tmp120
    tmp125 = tl.where(tmp124, tmp115, tmp57)
    tmp126 = (tmp57 / tmp125)
    tmp127 = tl.maximum(tmp126, tmp66, tl.PropagateNan.ALL)
    tmp128 = tl.minimum(tmp127, tmp68, tl.PropagateNan.ALL)
    tmp129 = tmp128 > tmp53
    tmp130 = tmp118 & tmp129
    tmp132 = tmp131 * tmp18
    tmp133 = tl.minimum(tmp132, tmp21, tl.PropagateNan.ALL)
    tmp134 = tmp133 + tmp26
    tmp135 = tmp134 + tmp26
    tmp136 = tmp135 + tmp110
    tmp137 = tl.where(tmp130, tmp136, tmp26)
    tl.store(in_out_ptr1 + (x0), tmp137, xmask)
    tl.store(out_ptr2 + (x0), tmp130, xmask)
''', device_str='cuda')


async_compile.wait(globals())
del async_compile

class Runner:
    def __init__(self, partitions):
        self.partitions = partitions

    def recursively_apply_fns(self, fns):
        new_callables = []
        for fn, c in zip(fns, self.partitions):
            new_callables.append(fn(c))
        self.partitions = new_callables

    def call(self, args):
        arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1 = args
        args.clear()
        s0 = arg0_1
        s3 = s0
        s4 = s0
        s1 = s0
        s2 = arg3_1
        assert_size_stride_grouped((arg4_1, arg1_1), ((s0, s2), (s0, )), ((s2, 1), (1, )), 'input')
        with torch.cuda._DeviceGuard(0):
            torch.cuda.set_device(0)
            arg4_1 = copy_if_misaligned(arg4_1)
            arg1_1 = copy_if_misaligned(arg1_1)
            ps0 = (255 + s2) // 256
            buf0 = empty_strided_cuda((s0, (255 + s2) // 256), ((255 + s2) // 256, 1), torch.float32)
            buf7 = empty_strided_cuda((s0, (255 + s2) // 256), ((255 + s2) // 256, 1), torch.float32)
            triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0_xnumel = s0*((255 + s2) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0.run(arg4_1, arg1_1, buf0, buf7, ps0, s2, triton_per_fused__to_copy_amax_bitwise_and_bitwise_not_bitwise_or_clamp_constant_pad_nd_div_eq_exp2_ge_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_0_xnumel, 256, stream=raw_stream0)
            assert_size_stride_grouped((arg5_1, arg6_1), ((s0, ), (s0, )), ((1, ), (1, )), 'input')
            arg5_1 = copy_if_misaligned(arg5_1)
            arg6_1 = copy_if_misaligned(arg6_1)
            buf2 = empty_strided_cuda((s0, ), (1, ), torch.int64)
            buf1 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf3 = empty_strided_cuda((s0, (255 + s2) // 256), ((255 + s2) // 256, 1), torch.int64)
            buf4 = empty_strided_cuda((s0, (255 + s2) // 256), ((255 + s2) // 256, 1), torch.float32)
            buf8 = buf4; del buf4  # reuse
            buf9 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1_r0_numel = (255 + s2) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1.run(buf8, arg5_1, arg6_1, buf0, arg1_1, buf7, buf2, buf1, buf3, buf9, ps0, s0, triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_ge_gt_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_select_sub_unsqueeze_where_zeros_like_1_r0_numel, stream=raw_stream0)
            del arg5_1
            del arg6_1
            del buf3
            del buf7
            del buf8
            buf16 = reinterpret_tensor(buf9, (s0, 1), (1, 1), 0); del buf9  # reuse
            buf17 = empty_strided_cuda((s0, 1), (1, 1), torch.bool)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_gather_ge_gt_index_isnan_log_log1p_lt_masked_fill_mul_ne_neg_ones_like_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_2.run(buf16, buf2, arg4_1, buf0, arg1_1, buf1, buf17, s2, ps0, s0, 256, stream=raw_stream0)
            del arg1_1
            del arg4_1
            del buf0
            del buf1
            del buf2
        return (reinterpret_tensor(buf16, (s0, ), (1, ), 0), reinterpret_tensor(buf17, (s0, ), (1, ), 0), )

runner = Runner(partitions=[])
call = runner.call
recursively_apply_fns = runner.recursively_apply_fns
